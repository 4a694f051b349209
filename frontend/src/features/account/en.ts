export const en = {
  title: 'Your account',
  password: {
    title: 'Password',
    current: 'Current password',
    new: 'New password',
    hint: (least: number): string =>
      `At least ${least} characters. Changing it logs you out on your other devices.`,
    change: 'Change password',
    changed: 'Your password was changed',
    failed: 'Failed to change your password',
    none: 'You log in with Google, so this account has no password.',
  },
};
