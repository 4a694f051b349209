export const en = {
  units: {
    justNow: 'Just now',
    minutesAgo: (count: number): string => `${count} min ago`,
    hoursAgo: (count: number): string => `${count}h ago`,
    daysAgo: (count: number): string => `${count}d ago`,
    feet: (count: number): string => `${count} ft`,
  },
  failures: {
    offline: 'Failed to connect to server. Check your connection and try again.',
    timeout: 'The server took too long to answer. Check your connection and try again.',
    aborted: 'The request was canceled.',
    unexpected: 'Something went wrong. Please try again.',
  },
};
