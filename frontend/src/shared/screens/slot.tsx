import { Suspense, useContext, type ReactNode } from 'react';
import { useSession } from '../session/session';
import { ErrorBoundary } from '../ui/error-boundary';
import { componentOf, RegistryContext } from './registry';
import type { Extra } from './screen';

/** Shows what other features add at this place, to those who may see it. */
export function Slot({ name }: { name: Extra['slot'] }): ReactNode {
  const { can } = useSession();
  return useContext(RegistryContext).extras.map((extra, index) => {
    if (extra.slot !== name || !can(extra.access)) return null;
    const Part = componentOf(extra);
    return (
      <ErrorBoundary key={index} compact>
        <Suspense>
          <Part />
        </Suspense>
      </ErrorBoundary>
    );
  });
}
