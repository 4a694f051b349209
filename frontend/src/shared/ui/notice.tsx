import type { ReactNode } from 'react';
import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ApiFailure } from '../api/failure';
import { useErrorText } from '../i18n/error-texts';
import { classNames } from './class-names';
import styles from './notice.module.css';
import { toneClass, type Tone } from './tone';

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

interface NoticeProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: string;
  children?: ReactNode;
  action?: ReactNode;
  /** Makes screen readers speak it as it appears. `danger` is an alert by default. */
  role?: 'alert' | 'status' | 'note';
}

export function Notice(props: NoticeProps): ReactNode {
  const { tone = 'info', icon: Icon = ICONS[tone], title, children, action } = props;
  const role = props.role ?? (tone === 'danger' ? 'alert' : undefined);
  return (
    <div role={role} className={classNames(styles.notice, toneClass(tone))}>
      <Icon className={styles.icon} aria-hidden />
      <div className={styles.body}>
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
        {action && <div className={styles.action}>{action}</div>}
      </div>
    </div>
  );
}

interface FailureNoticeProps {
  failure: ApiFailure | undefined;
  /** What failed, for when the server gives no reason: 'Failed to create invite'. */
  fallback?: string;
  action?: ReactNode;
}

/** Says why an action failed, and nothing while it has not. */
export function FailureNotice({ failure, fallback, action }: FailureNoticeProps): ReactNode {
  const errorText = useErrorText();
  if (!failure) return null;
  return (
    <Notice tone="danger" title={errorText(failure, fallback)} action={action}>
      {fallback && failure.unreachable && errorText(failure)}
    </Notice>
  );
}
