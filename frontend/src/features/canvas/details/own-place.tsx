import type { ReactNode } from 'react';
import { Check, LogIn, LogOut } from 'lucide-react';
import { canvasEndpoints } from '#common/canvas/canvas.endpoints.js';
import type { Marker, Participant } from '#common/canvas/canvas.schemas.js';
import { isOut, phaseOf } from '#common/canvas/canvass-timing.js';
import { call } from '../../../shared/api/call';
import { useFormats } from '../../../shared/i18n/use-formats';
import { Button } from '../../../shared/ui/button';
import { Card, Hint, Row } from '../../../shared/ui/layout';
import { FailureNotice } from '../../../shared/ui/notice';
import { useTexts } from '../texts';
import styles from './details.module.css';
import { useCanvassAction } from './use-canvass-action';

interface OwnPlaceProps {
  marker: Marker;
  own: Participant;
  now: Date;
}

/** Where a partner stands, and the next thing for them to tap. */
export function OwnPlace({ marker, own, now }: OwnPlaceProps): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const action = useCanvassAction();
  const phase = phaseOf(marker, now);
  const out = isOut(own);
  if (phase === 'expired' && !out) return null;

  const { id } = marker;
  const answer = (answer: 'accepted' | 'declined') => () =>
    call(canvasEndpoints.answer, { params: { id }, body: { answer } });
  const steps = {
    accept: { icon: Check, write: answer('accepted') },
    checkIn: { icon: LogIn, write: () => call(canvasEndpoints.checkIn, { params: { id } }) },
    checkOut: {
      icon: LogOut,
      write: () => call(canvasEndpoints.checkOut, { params: { id, userId: own.id } }),
    },
  };

  function nextStep(): keyof typeof steps | null {
    if (out) return 'checkOut';
    if (own.answer !== 'accepted') return 'accept';
    return phase === 'planned' ? null : 'checkIn';
  }

  function status(): string {
    if (own.answer !== 'accepted' || !own.checkedInAt) return t.own[own.answer];
    return own.checkedOutAt
      ? t.own.back(formats.time(own.checkedOutAt))
      : t.own.out(formats.time(own.checkedInAt));
  }

  const step = nextStep();
  return (
    <Card className={styles.own}>
      <p role="status">
        <strong>{status()}</strong>
      </p>
      <Row className={styles.fill}>
        {step && (
          <Button
            variant={own.checkedOutAt ? 'secondary' : 'primary'}
            icon={steps[step].icon}
            busy={action.pending}
            onClick={() => action.run(steps[step].write)}
          >
            {t.own[step]}
          </Button>
        )}
        {!out && own.answer !== 'declined' && !own.checkedOutAt && (
          <Button onClick={() => action.run(answer('declined'))}>{t.own.decline}</Button>
        )}
      </Row>
      {step === null && <Hint>{t.own.checkInLater}</Hint>}
      {step === 'checkIn' && <Hint>{t.own.noGps}</Hint>}
      <FailureNotice failure={action.failure} fallback={t.details.updateFailed} />
    </Card>
  );
}
