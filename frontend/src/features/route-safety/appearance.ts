import { ShieldAlert, ShieldCheck, ShieldHalf, type LucideIcon } from 'lucide-react';
import type { Severity } from '#common/alerts/alert.constants.js';
import type { SafetyLevel } from '#common/route-safety/route-score.js';
import type { Tone } from '../../shared/ui/tone';

export const GREEN = '#1f7a4d';
const YELLOW = '#e0a100';
export const RED = '#c62828';
export const UNSCORED = '#5b6b8c';

export const LEVEL_LOOKS: Record<SafetyLevel, { tone: Tone; icon: LucideIcon; colour: string }> = {
  very_safe: { tone: 'success', icon: ShieldCheck, colour: GREEN },
  moderately_safe: { tone: 'warning', icon: ShieldHalf, colour: '#b87a00' },
  use_caution: { tone: 'danger', icon: ShieldAlert, colour: RED },
};

export const SEVERITY_LOOKS: Record<Severity, { tone: Tone; colour: string; textColour: string }> =
  {
    high: { tone: 'danger', colour: RED, textColour: '#ffffff' },
    medium: { tone: 'warning', colour: YELLOW, textColour: '#201703' },
    low: { tone: 'success', colour: GREEN, textColour: '#ffffff' },
  };
