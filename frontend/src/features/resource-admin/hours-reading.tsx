import { useEffect, useState, type ReactNode } from 'react';
import { MINUTES_A_DAY } from '#common/resources/hours/week.js';
import { resourceAdminEndpoints as api } from '#common/resources/resource-admin.endpoints.js';
import type { OpenPeriod } from '#common/resources/resource.schemas.js';
import { addDays } from '#common/time/zoned-time.js';
import { useLoad } from '../../shared/api/use-load';
import { useFormats } from '../../shared/i18n/use-formats';
import { clockTime } from '../../shared/resources/clock-time';
import { Notice } from '../../shared/ui/notice';
import { useTexts } from './texts';

const TYPING_PAUSE_MS = 400;
const A_SUNDAY = '2023-01-01';

/** Shows an admin what 'Open now' will make of the text, before it is saved. */
export function HoursReading({ hours }: { hours: string }): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const [settled, setSettled] = useState(hours.trim());
  useEffect(() => {
    const timer = setTimeout(() => setSettled(hours.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [hours]);
  const { data, failure } = useLoad(api.readHours, settled ? { body: { hours: settled } } : null);

  function describe({ days, weeks, opens, closes, unsure }: OpenPeriod): string {
    const names = days.map((day) => formats.custom(addDays(A_SUNDAY, day), { weekday: 'short' }));
    const ordinals = weeks?.map((week) => t.ordinals[Math.max(week, 0)] ?? '');
    const times = [opens, closes].map((minute) => formats.timeOfDay(clockTime(minute))).join(' – ');
    const notes = [ordinals && t.weeks(formats.list(ordinals)), unsure && t.unsure].filter(Boolean);
    const isAllDay = opens === 0 && closes === MINUTES_A_DAY;
    return `${names.join(', ')}: ${isAllDay ? t.allDay : times}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
  }

  return (
    <div role="status">
      {failure && <Notice tone="warning">{t.hoursNotChecked}</Notice>}
      {data?.open_periods === null && <Notice tone="warning">{t.hoursNotRead}</Notice>}
      {data?.open_periods && (
        <Notice tone="success" title={t.hoursReadAs}>
          {data.open_periods.map(describe).map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </Notice>
      )}
    </div>
  );
}
