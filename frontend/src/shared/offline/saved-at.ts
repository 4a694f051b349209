/** Marks a reply as the service worker's saved copy: when it was fetched, in epoch milliseconds. */
export const SAVED_AT_HEADER = 'Saved-At';
