import { createStore } from '../state/store';

export interface AuthRequest {
  mode: 'login' | 'signup';
  /** Where to go once signed in, when that is not the page already open. */
  redirectTo?: string;
}

export const authModalStore = createStore<AuthRequest | null>(null);

export function openAuthModal(request: Partial<AuthRequest> = {}): void {
  authModalStore.set({ mode: request.mode ?? 'login', redirectTo: request.redirectTo });
}

export function closeAuthModal(): void {
  authModalStore.set(null);
}
