import type { ReactNode } from 'react';
import { MenuItem } from '../shared/ui/menu';
import type { MenuEntry } from './use-menu';

export function MenuLinks({ entries }: { entries: MenuEntry[] }): ReactNode {
  return entries.map(({ path, label, icon }) => (
    <MenuItem key={path} to={path} icon={icon}>
      {label}
    </MenuItem>
  ));
}
