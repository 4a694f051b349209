import { useState, type ReactNode } from 'react';
import type { SignedIn } from '#common/auth/auth.schemas.js';
import type { AuthRequest } from '../../shared/session/auth-modal';
import { Button } from '../../shared/ui/button';
import { Dialog } from '../../shared/ui/dialog';
import styles from './auth-dialog.module.css';
import { LoginForm } from './login-form';
import { SignUpForm } from './sign-up-form';
import { useTexts } from './texts';

interface AuthDialogProps {
  request: AuthRequest;
  /** The code in the URL. */
  invite: string | null;
  onSignedIn: (signedIn: SignedIn) => void;
  onClose: () => void;
}

export function AuthDialog({ request, invite, onSignedIn, onClose }: AuthDialogProps): ReactNode {
  const t = useTexts();
  const [signingUp, setSigningUp] = useState(request.mode === 'signup' || Boolean(invite));
  return (
    <Dialog title={signingUp ? t.signUp : t.logIn} size="small" onClose={onClose}>
      {signingUp ? (
        <SignUpForm invite={invite} onSignedIn={onSignedIn} />
      ) : (
        <LoginForm onSignedIn={onSignedIn} />
      )}
      <div className={styles.other}>
        <span>{signingUp ? t.haveAccount : t.noAccount}</span>
        <Button variant="link" onClick={() => setSigningUp(!signingUp)}>
          {signingUp ? t.logIn : t.signUp}
        </Button>
      </div>
    </Dialog>
  );
}
