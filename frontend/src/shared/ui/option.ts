import type { LucideIcon } from 'lucide-react';

export interface Option<V extends string | number = string> {
  value: V;
  label: string;
  icon?: LucideIcon;
  /** A second line, on choice cards and chips. */
  hint?: string;
}
