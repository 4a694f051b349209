import { Scale } from 'lucide-react';
import type { Screen } from '../../shared/screens/screen';

export const screens: Screen[] = [
  {
    path: '/rights',
    title: { en: 'Know your rights', es: 'Conozca sus derechos' },
    access: 'anyone',
    icon: Scale,
    load: async () => (await import('./rights-page')).RightsPage,
    menu: { section: 'footer', order: 10 },
  },
];
