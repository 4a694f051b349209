import type { ReactNode } from 'react';
import { Check, Mail } from 'lucide-react';
import { roleOf } from '#common/access/roles.js';
import type { Me } from '#common/auth/auth.schemas.js';
import { recoveryEndpoints } from '#common/auth/recovery.endpoints.js';
import { call } from '../../shared/api/call';
import { useAction } from '../../shared/api/use-action';
import { useRoleNames } from '../../shared/session/role-names';
import { getSite } from '../../shared/site/site';
import { Badge } from '../../shared/ui/badge';
import { Button } from '../../shared/ui/button';
import { Card, Row } from '../../shared/ui/layout';
import { FailureNotice } from '../../shared/ui/notice';
import { toast } from '../../shared/ui/toast';
import { useTexts } from './texts';

function SendVerification(): ReactNode {
  const t = useTexts().email;
  const send = useAction(async () => {
    await call(recoveryEndpoints.sendVerification);
    toast(t.sent);
  });
  return (
    <>
      <Row>
        <Button icon={Mail} busy={send.pending} onClick={() => send.run()}>
          {t.send}
        </Button>
      </Row>
      <FailureNotice failure={send.failure} fallback={t.failed} />
    </>
  );
}

export function ProfileCard({ user }: { user: Me }): ReactNode {
  const t = useTexts().email;
  const roleNames = useRoleNames();
  const canVerify = !user.email_verified && getSite().sendsMail;
  return (
    <Card as="section" gap={2} style={{ overflowWrap: 'anywhere' }}>
      <Row spread>
        <h2>{user.display_name}</h2>
        <Badge tone="info">{roleNames[roleOf(user)]}</Badge>
      </Row>
      <Row>
        <span>{user.email}</span>
        {user.email_verified && (
          <Badge tone="success" icon={Check}>
            {t.verified}
          </Badge>
        )}
        {canVerify && <Badge>{t.unverified}</Badge>}
      </Row>
      {canVerify && <SendVerification />}
    </Card>
  );
}
