import { useEffect, type ReactNode } from 'react';
import { WifiOff } from 'lucide-react';
import { useNow } from '../api/server-clock';
import type { Load } from '../api/use-load';
import { defineTexts } from '../i18n/language';
import { useFormats } from '../i18n/use-formats';
import { useOnline } from '../state/use-online';
import { Notice } from '../ui/notice';
import { RetryButton } from '../ui/states';
import { SAVED_AT_HEADER } from './saved-at';

const useTexts = defineTexts({
  en: {
    title: 'This is a saved copy',
    age: (when: string, ago: string) =>
      `Saved ${when} (${ago}). Things may have changed, so call before you go.`,
  },
  es: {
    title: 'Esta es una copia guardada',
    age: (when, ago) => `Guardada el ${when} (${ago}). Puede haber cambios: llame antes de ir.`,
  },
});

/** Gives the age of a load that the service worker answered from its copy; otherwise nothing. */
export function SavedCopyNotice(props: {
  load: Pick<Load<unknown>, 'headers' | 'reload'>;
}): ReactNode {
  const { headers, reload } = props.load;
  const t = useTexts();
  const formats = useFormats();
  const now = useNow();
  const online = useOnline();
  const savedAt = Number(headers?.get(SAVED_AT_HEADER));

  useEffect(() => {
    if (!savedAt) return;
    addEventListener('online', reload);
    return () => removeEventListener('online', reload);
  }, [savedAt, reload]);

  if (!savedAt) return null;
  const ago = formats.ago(savedAt, now, { minutes: true, days: Infinity }).toLowerCase();
  const retry = online && <RetryButton onRetry={reload} />;
  return (
    <Notice role="status" tone="warning" icon={WifiOff} title={t.title} action={retry}>
      {t.age(formats.dateTime(savedAt), ago)}
    </Notice>
  );
}
