import type { ReactNode } from 'react';
import { DotFace } from '../map/marker-faces';
import { appearanceOf, TYPE_ICONS, type Appearing } from './alert-appearance';

/** An alert's symbol, the same on the map, in the legend and in lists. */
export function AlertDot({ alert, small }: { alert: Appearing; small?: boolean }): ReactNode {
  const Icon = TYPE_ICONS[alert.alertType];
  return (
    <DotFace {...appearanceOf(alert)} small={small}>
      <Icon />
    </DotFace>
  );
}
