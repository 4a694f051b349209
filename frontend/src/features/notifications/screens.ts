import { BellRing } from 'lucide-react';
import type { Extra, Screen } from '../../shared/screens/screen';
import { hasChoices } from './choices';

export const screens: Screen[] = [
  {
    path: '/notifications',
    title: { en: 'Notifications', es: 'Avisos' },
    access: 'anyone',
    icon: BellRing,
    load: async () => (await import('./notifications-page')).NotificationsPage,
    menu: { section: 'footer', order: 15 },
  },
];

export const extras: Extra[] = hasChoices()
  ? [
      {
        slot: 'everywhere',
        access: 'anyone',
        load: async () => (await import('./renewal')).Renewal,
      },
    ]
  : [];
