import type { ReactNode } from 'react';
import { resourceAdminEndpoints } from '#common/resources/resource-admin.endpoints.js';
import { finderSchema, type Finder } from '#common/resources/resource.schemas.js';
import { call } from '../../shared/api/call';
import { Form, SubmitButton } from '../../shared/ui/form/form';
import { TextField } from '../../shared/ui/form/text-field';
import { useForm } from '../../shared/ui/form/use-form';
import { Columns, Row } from '../../shared/ui/layout';
import { toast } from '../../shared/ui/toast';
import { useTexts } from './texts';

interface Props {
  finder: Finder | null;
  onSaved: () => void;
}

export function FinderStep({ finder, onSaved }: Props): ReactNode {
  const t = useTexts();
  const form = useForm({
    schema: finderSchema,
    initial: finder ?? { name: '', url: '' },
    async submit(chosen) {
      await call(resourceAdminEndpoints.setFinder, { body: { finder: chosen } });
      toast(t.finderSaved);
      onSaved();
    },
  });
  const save = (
    <Row>
      <SubmitButton form={form} variant="secondary">
        {t.saveFinder}
      </SubmitButton>
    </Row>
  );
  return (
    <Form form={form} fallback={t.finderFailed} actions={save}>
      <p>{t.finderText}</p>
      <Columns>
        <TextField label={t.finderName} {...form.field('name')} />
        <TextField label={t.finderUrl} type="url" placeholder="https://" {...form.field('url')} />
      </Columns>
    </Form>
  );
}
