export const en = {
  status: {
    connecting: 'Connecting',
    live: 'Live',
    reconnecting: 'Reconnecting',
    offline: 'Offline',
  },
  asOf: (time: string): string => `as of ${time}`,
  staleTitle: 'This may be out of date',
  stale: (time: string, ago: string): string =>
    `Last updated: ${time} (${ago.toLowerCase()}). It will update by itself when the connection is back.`,
};
