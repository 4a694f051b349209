export const BLUESKY_PAGE_SIZE = 25;
export const MAX_BLUESKY_POSTS = 100;
export const MAX_INSTAGRAM_POSTS = 12;

/** Why the Instagram tab has nothing new, when only the site's host can mend it. */
export const INSTAGRAM_SETUP_MESSAGES = {
  no_token:
    'Instagram is not set up yet. Whoever hosts this site can connect an account by setting INSTAGRAM_ACCESS_TOKEN.',
  token_refused:
    'Instagram no longer accepts this site’s access. Whoever hosts this site needs to set a new INSTAGRAM_ACCESS_TOKEN.',
} as const;
export type InstagramSetupReason = keyof typeof INSTAGRAM_SETUP_MESSAGES;
