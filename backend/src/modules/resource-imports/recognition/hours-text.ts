import { parseHours } from '#common/resources/hours/parse-hours.js';
import { yesOrNo } from './answers.js';
import { hasTime } from './cell-shapes.js';
import type { RowCells } from './row-cells.js';
import { clockText, namesADay, WEEKDAYS } from './weekdays.js';

const MONDAY_FIRST = [1, 2, 3, 4, 5, 6, 0];
const ALWAYS =
  /^(weekly|every week|daily|all( year)?|year.round|semanal(mente)?|cada semana|todo el a[ñn]o|)$/i;
const isClosed = (text: string): boolean =>
  /^(closed|cerrad[oa])\b/i.test(text) || yesOrNo(text) === false;

function range(opens: string, closes: string): string {
  if (isClosed(opens)) return 'closed';
  const readable = (time: string): string =>
    /^\d{3,4}$|:\d\d:\d\d$/.test(time) ? clockText(time) : time;
  return [opens, closes].filter(Boolean).map(readable).join(' - ');
}

/** What each day's own columns say, for the days that say anything. */
function timesByDay(row: RowCells): [day: string, times: string][] {
  if (row.layout.dayColumns.length === 0) return [];
  return MONDAY_FIRST.flatMap((day): [string, string][] => {
    const cells = (edge: string): string[] =>
      row.layout.dayColumns
        .filter((column) => column.day === day && column.edge === edge)
        .map(({ index }) => row.at(index).replaceAll('\n', ', '));
    const closes = cells('closes');
    const times = [
      ...cells('both').map((text) => (isClosed(text) ? 'closed' : text)),
      ...cells('opens').map((opens, at) => range(opens, closes[at] ?? '')),
    ].filter(Boolean);
    const open = times.filter((text) => text !== 'closed');
    return times.length > 0 ? [[WEEKDAYS[day]!, open.join(', ') || 'closed']] : [];
  });
}

/** Hours that a note announces, up to the note's end or its next subject. */
function hoursInNotes(notes: string[]): string {
  for (const note of notes) {
    const [, announced] =
      /Hours(?: of Operation| are)?:? ?(.{5,300}?)(?:For more info|Requirement|(?:Food Pantry )?Boundaries|Service Area|Horas de|Free parking|$)/is.exec(
        note,
      ) ?? [];
    if (announced && hasTime(announced) && namesADay(announced.slice(0, 40)))
      return announced
        .replace(/(?<=[ap]m)(?=[A-Z\d])/g, '; ')
        .replace(/(?<=days?|month)(?=\d)/g, ' ')
        .trim();
  }
  return '';
}

/** The row's hours as one text, which the directory then reads or shows as it is. */
export function hoursOf(row: RowCells): string {
  const texts = row.all('hours');
  const byDay = timesByDay(row);
  const ticked = byDay.filter(([, times]) => yesOrNo(times)).map(([day]) => day);
  const days = row.first('days') || ticked.join(', ');
  const times = texts.find(hasTime) ?? range(row.first('opens'), row.first('closes'));
  const isDaily = ticked.length === 0 && byDay.some(([, text]) => text !== 'closed');
  const stated = [
    times && (days && !namesADay(times) ? `${days} ${times}` : times),
    isDaily ? byDay.map((entry) => entry.join(' ')).join('; ') : '',
  ].filter(Boolean);
  const hours =
    (stated.length > 1 ? stated.find((text) => parseHours(text)) : undefined) ??
    stated[0] ??
    ([days, texts[0]].filter(Boolean).join(' ') || hoursInNotes(row.all('description')));
  // Left off, "2nd and 4th" or "June to October" would read as every week of the year.
  const limits = [row.first('frequency'), row.all('season').join(' to ')].filter(
    (text) => !ALWAYS.test(text),
  );
  return hours && limits.length > 0 ? `${hours} (${limits.join(', ')})` : hours;
}
