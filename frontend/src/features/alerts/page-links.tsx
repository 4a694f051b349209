import type { ReactNode } from 'react';
import { BellPlus, ClipboardCheck, LogIn } from 'lucide-react';
import { useScreens } from '../../shared/screens/registry';
import { openAuthModal } from '../../shared/session/auth-modal';
import { useSession } from '../../shared/session/session';
import { getSite } from '../../shared/site/site';
import { Button, LinkButton } from '../../shared/ui/button';
import { ExternalLink } from '../../shared/ui/external-link';
import styles from './alerts.module.css';
import { useTexts } from './texts';

/** Where else a reader of the alerts may need to go. */
export function PageLinks(): ReactNode {
  const t = useTexts();
  const { status, can } = useSession();
  const { rightsLinks } = getSite();
  const paths = useScreens().map((screen) => screen.path);
  return (
    <div>
      <p className={styles.rights}>
        <ExternalLink href={rightsLinks.guide}>{t.rightsGuide}</ExternalLink>
        <ExternalLink href={rightsLinks.resources}>{t.rightsResources}</ExternalLink>
      </p>
      <div className={styles.shortcuts}>
        {paths.includes('/notifications') && (
          <LinkButton size="small" icon={BellPlus} to="/notifications">
            {t.notify}
          </LinkButton>
        )}
        {status === 'signed-out' && (
          <Button size="small" icon={LogIn} onClick={() => openAuthModal()}>
            {t.signInToReport}
          </Button>
        )}
        {can('responder') && (
          <LinkButton size="small" icon={ClipboardCheck} to="/desk">
            {t.desk}
          </LinkButton>
        )}
      </div>
    </div>
  );
}
