const hours = (count: number): string => (count === 1 ? '1 hour' : `${count} hours`);
const days = (count: number): string => (count === 1 ? '1 day' : `${count} days`);

export const en = {
  title: 'Privacy',
  intro:
    'What is not kept cannot leak. The periods and services on this page come from the settings that this site is running with now.',
  loadFailed: 'Failed to load this site’s privacy settings',
  neverTitle: 'What we never keep',
  never: [
    'Your IP address, what you search for, the ends of your trips, or where you look on the map.',
    'Your exact position. It is rounded to about 100 meters on your device before it becomes the pin of a report.',
    'The hidden details of a photo, such as where and with what it was taken.',
    'Anything for advertising or tracking.',
  ],
  keptTitle: 'What we keep, and for how long',
  what: 'What',
  howLong: 'For how long',
  whileMember: 'Until you delete your account',
  kept: {
    account: 'Your username, e-mail, language, password (scrambled) and ratings',
    reporter: 'A report’s photo, and who sent the report. No screen shows who, even to admins',
    alert: 'An alert’s place, time and text, and what responders decided',
    photo: 'A photo that was uploaded but never sent with a report',
    canvass: 'A canvass, its notes, its partners and when they checked in and out',
    rsvp: 'Your RSVP to an event',
    invite: 'Who invited whom',
    pause: 'A pause on your account after a false report, and its date',
    session: 'A log-in on a device',
    push: 'The areas and language you chose for notifications, with your browser’s address for them',
  },
  hours,
  days,
  afterAlert: (period: string): string => `${period} after the alert ends`,
  afterItEnds: (period: string): string => `${period} after it ends`,
  afterItStarts: (period: string): string => `${period} after it starts`,
  untilLifted: 'Until it is lifted, or you delete your account',
  untilLogOut: (period: string): string => `${period}, or until you log out`,
  unlessRenewed: (period: string): string => `${period} unless renewed, or until you turn them off`,
  backups: (period: string): string =>
    `Erased text can remain in this server’s backups for up to ${period} more. Backups hold no photos, no links to reporters and no log-ins.`,
  noBackups:
    'This server takes no backups by itself. The ones its host makes with Porchlight hold no photos, no links to reporters and no log-ins.',
  hostCaveat:
    'Whoever hosts this site can read its database, and can be ordered to hand over what is in it. Your internet provider can see that you visited.',
  othersTitle: 'Who else sees what',
  noOthers: 'This site uses no outside service.',
  uses: {
    map_tiles: {
      title: 'Map images',
      text: 'Our server fetches them. The provider learns which parts of the map are viewed, but not by whom.',
    },
    google_maps: {
      title: 'Google Maps',
      text: 'Your browser loads the map from Google, which sees your IP address and the areas you view.',
    },
    google_places: {
      title: 'Google place search',
      text: 'Our server passes on the words you search for and the points you tap on the Networks map, but not who you are.',
    },
    google_sign_in: {
      title: 'Logging in with Google',
      text: 'Only if you choose it. Google then learns that you use this site.',
    },
    routing: {
      title: 'Route planning',
      text: 'Our server passes on a trip’s two ends and the areas to avoid, but not who asked.',
    },
    mail: {
      title: 'E-mail',
      text: 'The mail service sees who we write to and what we send, so our messages say little.',
    },
    push: {
      title: 'Notifications',
      text: 'Only if you turn them on. Your browser’s maker delivers them. It sees when one is sent, but cannot read it.',
    },
    social: {
      title: 'News posts',
      text: 'Our server fetches the posts and images. The network does not see you unless you follow a link to it.',
    },
  },
  deviceTitle: 'What stays on your device',
  device: [
    'Your language, appearance and notification choices, and your log-in until you log out.',
    'A copy of the site, the resource list and the last public alerts, for when you have no connection.',
    'A report that you wrote with no connection, until it is sent or you log out.',
    'Your browser’s own history. On a shared phone, use a private window.',
  ],
  choicesTitle: 'Your choices',
  choices:
    'You need no account to look. Members can download their data or delete their account at any time.',
  toAccount: 'Go to your account',
};
