import type { ReactNode } from 'react';
import { Phone } from 'lucide-react';
import { getSite, telephoneLink } from '../site/site';
import { LinkButton, type ButtonLook } from '../ui/button';
import { useAlertTexts } from './texts';

/** Dials the support hotline. `brief` leaves the number out, for a tight row. */
export function HotlineLink({ brief, ...look }: ButtonLook & { brief?: boolean }): ReactNode {
  const t = useAlertTexts();
  const { name, number } = getSite().hotline;
  return (
    <LinkButton icon={Phone} href={telephoneLink(number)} title={name} {...look}>
      {brief ? t.callHotline : t.hotline(number)}
    </LinkButton>
  );
}
