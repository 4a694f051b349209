import styles from './tone.module.css';

/** `danger` is red, which is kept for verified alerts and errors. */
export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'danger';

/** A class that sets `--tone` and `--tone-soft`. */
export function toneClass(tone: Tone): string | undefined {
  return styles[tone];
}
