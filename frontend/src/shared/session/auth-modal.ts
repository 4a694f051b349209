import { createStore } from '../state/store';

export interface AuthRequest {
  mode: 'login' | 'signup' | 'forgot';
  /** Where to go once signed in, when that is not the page already open. */
  redirectTo?: string;
  /** The error code that a sign-in with Google came back with. */
  error?: string;
}

export const authModalStore = createStore<AuthRequest | null>(null);

export function openAuthModal(request: Partial<AuthRequest> = {}): void {
  authModalStore.set({ mode: 'login', ...request });
}

export function closeAuthModal(): void {
  authModalStore.set(null);
}
