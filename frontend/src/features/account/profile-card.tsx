import type { ReactNode } from 'react';
import { roleOf } from '#common/access/roles.js';
import type { Me } from '#common/auth/auth.schemas.js';
import { useRoleNames } from '../../shared/session/role-names';
import { Badge } from '../../shared/ui/badge';
import { Card, Row } from '../../shared/ui/layout';

export function ProfileCard({ user }: { user: Me }): ReactNode {
  const roleNames = useRoleNames();
  return (
    <Card as="section" gap={2} style={{ overflowWrap: 'anywhere' }}>
      <Row spread>
        <h2>{user.display_name}</h2>
        <Badge tone="info">{roleNames[roleOf(user)]}</Badge>
      </Row>
      <p>{user.email}</p>
    </Card>
  );
}
