import type { ReactNode } from 'react';
import { Check, Footprints } from 'lucide-react';
import { canvasEndpoints } from '#common/canvas/canvas.endpoints.js';
import type { Marker, Participant } from '#common/canvas/canvas.schemas.js';
import { isOut } from '#common/canvas/canvass-timing.js';
import { call } from '../../../shared/api/call';
import { useFormats } from '../../../shared/i18n/use-formats';
import { Badge } from '../../../shared/ui/badge';
import { Button } from '../../../shared/ui/button';
import { Hint, Row, Stack } from '../../../shared/ui/layout';
import { FailureNotice } from '../../../shared/ui/notice';
import { useTexts } from '../texts';
import styles from './details.module.css';
import { useCanvassAction } from './use-canvass-action';

function Tally({ partners }: { partners: Participant[] }): ReactNode {
  const t = useTexts();
  const out = partners.filter(isOut).length;
  if (out > 0) {
    return (
      <Badge tone="warning" icon={Footprints}>
        {t.stillOut(out)}
      </Badge>
    );
  }
  if (partners.some((partner) => partner.checkedOutAt)) {
    return (
      <Badge tone="success" icon={Check}>
        {t.roster.allBack}
      </Badge>
    );
  }
  const going = partners.filter((partner) => partner.answer === 'accepted').length;
  return partners.length > 0 && <Hint>{t.roster.going(going, partners.length)}</Hint>;
}

/** The partners, with those who are still out first. */
export function Roster({ marker, organizes }: { marker: Marker; organizes: boolean }): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const action = useCanvassAction();
  const partners = [...marker.participants].sort(
    (a, b) => Number(isOut(b)) - Number(isOut(a)) || a.name.localeCompare(b.name),
  );

  function stateOf({ answer, checkedInAt, checkedOutAt }: Participant): string {
    if (checkedOutAt) return t.roster.back(formats.time(checkedOutAt));
    return checkedInAt ? t.roster.out(formats.time(checkedInAt)) : t.roster.answers[answer];
  }

  const checkOut = (userId: string): Promise<unknown> =>
    call(canvasEndpoints.checkOut, { params: { id: marker.id, userId } });

  return (
    <Stack gap={2}>
      <Row spread>
        <h3>{t.partners}</h3>
        <div role="status">
          <Tally partners={partners} />
        </div>
      </Row>
      {partners.length === 0 ? (
        <Hint>{t.roster.empty}</Hint>
      ) : (
        <ul role="list" aria-label={t.partners} className={styles.roster}>
          {partners.map((partner) => (
            <li key={partner.id} data-out={isOut(partner)}>
              <div>
                <strong>{partner.name}</strong>
                <p>{stateOf(partner)}</p>
              </div>
              {organizes && isOut(partner) && (
                <Button
                  size="small"
                  aria-label={`${t.roster.markBack}: ${partner.name}`}
                  onClick={() => action.run(() => checkOut(partner.id))}
                >
                  {t.roster.markBack}
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
      <FailureNotice failure={action.failure} fallback={t.details.updateFailed} />
    </Stack>
  );
}
