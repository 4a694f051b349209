import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { resourceAdminEndpoints as api } from '#common/resources/resource-admin.endpoints.js';
import { resourceEndpoints } from '#common/resources/resource.endpoints.js';
import { finderSchema, type Finder } from '#common/resources/resource.schemas.js';
import { call } from '../../shared/api/call';
import { useLoad } from '../../shared/api/use-load';
import { Form, SubmitButton } from '../../shared/ui/form/form';
import { TextField } from '../../shared/ui/form/text-field';
import { useForm } from '../../shared/ui/form/use-form';
import { Card, Hint } from '../../shared/ui/layout';
import { Loaded } from '../../shared/ui/states';
import { toast } from '../../shared/ui/toast';
import { withScheme } from './listing-draft';
import { useTexts } from './texts';

const finderOrNone = z.nullable(finderSchema);

function FinderForm({ finder }: { finder: Finder | null }): ReactNode {
  const t = useTexts();
  const form = useForm({
    schema: finderOrNone,
    initial: finder ?? { name: '', url: '' },
    toInput: ({ name, url }) => ((name + url).trim() ? { name, url: withScheme(url) } : null),
    async submit(chosen) {
      await call(api.setFinder, { body: { finder: chosen } });
      toast(t.saved);
    },
  });
  const save = (
    <SubmitButton form={form} variant="secondary">
      {t.save}
    </SubmitButton>
  );
  return (
    <Form form={form} fallback={t.saveFailed} actions={save}>
      <TextField label={t.name} {...form.field('name')} />
      <TextField label={t.link} inputMode="url" {...form.field('url')} />
    </Form>
  );
}

export function FinderCard(): ReactNode {
  const t = useTexts();
  const load = useLoad(resourceEndpoints.finder);
  return (
    <Card as="section">
      <h2>{t.finder}</h2>
      <Hint>{t.finderHint}</Hint>
      <Loaded load={load} failedTitle={t.loadFailed}>
        {({ finder }) => <FinderForm finder={finder} />}
      </Loaded>
    </Card>
  );
}
