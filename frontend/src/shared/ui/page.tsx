import type { ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './page.module.css';

interface PageProps {
  title: string;
  intro?: ReactNode;
  /** Buttons beside the title. */
  actions?: ReactNode;
  /** `narrow` suits reading and forms. */
  width?: 'narrow' | 'normal' | 'wide';
  children?: ReactNode;
}

export function Page({ title, intro, actions, width = 'normal', children }: PageProps): ReactNode {
  return (
    <div className={classNames(styles.page, styles[width])}>
      <div className={styles.head}>
        <div className={styles.titles}>
          <h1>{title}</h1>
          {intro && <div className={styles.intro}>{intro}</div>}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
      {children}
    </div>
  );
}
