export const en = {
  types: {
    raiding: 'Raid',
    checkpoint: 'Checkpoint',
    surveillance: 'Surveillance',
    other: 'Other activity',
  },
  verified: 'Verified',
  verifiedByRapidResponse: 'Verified by Rapid Response',
  unverified: 'Unverified',
  noAlertsCaveat: 'No alerts does not mean no activity.',
  loadFailed: 'Failed to load ICE alerts. Please try again later.',
  callHotline: 'Call hotline',
  hotline: (number: string): string => `Hotline: ${number}`,
  pinOnly: 'Location marked on the map',
  reportCount: (count: number): string => `${count} reports`,
  photo: 'Photo sent with the report',
  photoFailed: 'The photo could not be loaded.',
};
