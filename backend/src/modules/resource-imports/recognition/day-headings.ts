import { wordsOf } from './clean-text.js';
import { dayOfWord } from './weekdays.js';

export interface DayHeading {
  day: number;
  edge: 'opens' | 'closes' | 'both';
}

const OPENING = /^(opens?|opening|start|from|abre|apertura|inicio|desde)$/;
const CLOSING = /^(close[sd]?|closing|end|to|cierra|cierre|fin|hasta)$/;
const FILLER = /^(hours?|hrs|times?|horarios?|horas?|de|del|on|of|operation|schedule|\d)$/;

/** Reads `Monday`, `MON-OPEN`, `hours_tue` or `Cierre lunes`. */
export function dayOfHeading(heading: string): DayHeading | undefined {
  const words = wordsOf(heading.slice(0, 60).replace(/([a-z])([A-Z\d])/g, '$1 $2')).split(' ');
  const opens = words.some((word) => OPENING.test(word));
  const closes = words.some((word) => CLOSING.test(word));
  const rest = words.filter((word) => ![OPENING, CLOSING, FILLER].some((kind) => kind.test(word)));
  const day = rest.length === 1 ? dayOfWord(rest[0]!) : -1;
  if (day < 0) return undefined;
  if (opens === closes || (opens && words.includes('hours'))) return { day, edge: 'both' };
  return { day, edge: opens ? 'opens' : 'closes' };
}
