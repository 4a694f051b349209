import type { ReactNode } from 'react';
import { useScreens } from '../../shared/screens/registry';
import { getSite } from '../../shared/site/site';
import { LinkButton } from '../../shared/ui/button';
import styles from './hero.module.css';
import street from './street.svg';
import { useTexts } from './texts';

export function Hero(): ReactNode {
  const t = useTexts();
  const screens = useScreens();
  const [alerts, resources] = ['/alert', '/resources'].map((path) =>
    screens.find((screen) => screen.path === path),
  );
  return (
    <section className={styles.hero}>
      <div className={styles.inner}>
        <div className={styles.words}>
          <h1>{t.headline}</h1>
          <p className={styles.intro}>{t.intro(getSite().cityName)}</p>
          <div className={styles.buttons}>
            {alerts && (
              <LinkButton to={alerts.path} icon={alerts.icon} variant="primary" size="large">
                {t.seeAlerts}
              </LinkButton>
            )}
            {resources && (
              <LinkButton to={resources.path} icon={resources.icon} size="large">
                {t.findHelp}
              </LinkButton>
            )}
          </div>
          <p className={styles.note}>{t.noAccountNeeded}</p>
        </div>
        <img className={styles.street} src={street} alt="" width="560" height="340" />
      </div>
    </section>
  );
}
