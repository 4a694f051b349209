export const en = {
  title: 'Invite Friends',
  intro:
    'Each link lets one person create an account. Members can report sightings, so invite only people you know and trust.',
  create: 'Generate Invite Link',
  remaining: (count: number): string =>
    count === 1
      ? 'You have 1 invite left this month.'
      : `You have ${count} invites left this month.`,
  createdAndCopied: 'Invite link copied to clipboard!',
  newInvite: 'Your new invite',
  link: 'Invite link',
  qrCode: 'QR code',
  qrCodeOfLink: 'QR code of the invite link',
  scanHint: 'Send the link, or let your friend scan the code with their camera.',
  worksUntil: (when: string): string => `It works once, until ${when}`,
  yourInvites: 'Your invite links',
  columns: {
    code: 'Code',
    created: 'Created',
    status: 'Status',
    usedBy: 'Used by',
    actions: 'Actions',
  },
  status: { available: 'Available', used: 'Used', expired: 'Expired', revoked: 'Revoked' },
  expires: (date: string): string => `Expires ${date}`,
  noLongerKept: 'No longer on record',
  revoke: 'Revoke',
  revokeTitle: 'Revoke this invite?',
  revokeText: 'Its link will stop working at once.',
  revoked: 'Invite revoked',
  empty: 'No invites yet',
  emptyHint: 'Generate a link, and share it with someone you trust.',
  loadFailed: 'Failed to fetch invites',
  createFailed: 'Failed to create invite',
  revokeFailed: 'Failed to revoke invite',
};
