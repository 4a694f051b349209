import type { ReactNode } from 'react';
import { authEndpoints } from '#common/auth/auth.endpoints.js';
import type { SignedIn } from '#common/auth/auth.schemas.js';
import { call } from '../../shared/api/call';
import { Form, SubmitButton } from '../../shared/ui/form/form';
import { PasswordField } from '../../shared/ui/form/text-field';
import { useForm } from '../../shared/ui/form/use-form';
import { EmailField } from './email-field';
import { useTexts } from './texts';

export function LoginForm({ onSignedIn }: { onSignedIn: (signedIn: SignedIn) => void }): ReactNode {
  const t = useTexts();
  const form = useForm({
    schema: authEndpoints.login.body,
    initial: { email: '', password: '' },
    submit: async (body) => onSignedIn(await call(authEndpoints.login, { body })),
  });
  return (
    <Form
      form={form}
      fallback={t.loginFailed}
      actions={<SubmitButton form={form}>{t.logIn}</SubmitButton>}
    >
      <EmailField data-autofocus {...form.field('email')} />
      <PasswordField
        label={t.password}
        autoComplete="current-password"
        {...form.field('password')}
      />
    </Form>
  );
}
