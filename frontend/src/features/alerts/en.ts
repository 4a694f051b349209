export const en = {
  title: 'ICE Alerts',
  intro: 'Sightings reported by neighbors and checked by responders.',
  report: 'Report',
  logInToReport: 'Please log in to report ICE activity',
  logIn: 'Log In',
  signInToReport: 'Log in to report',
  notify: 'Get notified',
  desk: "Responders' desk",
  openAtDesk: 'Open at the desk',

  loading: 'Loading alerts...',
  active: (count: number): string => `Active alerts (${count})`,
  none: 'No active ICE alerts...',
  noneAdvice: 'New alerts appear here by themselves.',
  unknown: 'We cannot confirm whether there are alerts right now',
  unknownAdvice: 'The last update showed none. If you need help, call the hotline.',
  arrived: (summary: string): string => `New alert: ${summary}`,
  manyArrived: (count: number): string => `${count} new alerts`,

  showOnMap: 'Show on map',
  share: 'Share',

  map: 'Map of ICE alerts',
  legend: 'Legend',

  corrections: (count: number): string => `Recently ended or withdrawn (${count})`,
  correctionsFailed: 'Recent corrections could not be loaded.',
  outcomes: {
    all_clear: { title: 'All clear', text: 'Responders say this activity has ended.' },
    false_alarm: {
      title: 'False alarm',
      text: 'Responders found that this alert was wrong. Please tell anyone you shared it with.',
    },
    withdrawn: {
      title: 'Withdrawn',
      text: 'This alert is no longer confirmed. Please do not pass it on.',
    },
    merged: {
      title: 'Combined',
      text: 'This alert was combined with another of the same activity.',
    },
  },
  seeMerged: 'See that alert',
  cannotCheck: 'This alert cannot be checked until the connection is back.',
  notActive: 'This alert is not active',
  notActiveText: 'It may have expired or been withdrawn, or it has not been verified.',

  myReports: (count: number): string => `My reports (${count})`,
  myReportsFailed: 'Failed to load your reports',
  states: {
    waiting: 'Waiting for a responder',
    checking: 'A responder is checking',
    verified: 'Verified and public',
    merged: 'Combined with another report',
    dismissed: 'Not confirmed',
    ended: 'Ended: all clear',
    expired: 'Expired',
    withdrawn: 'Withdrawn',
  },
  withdraw: 'Withdraw',
  withdrawTitle: 'Withdraw this report?',
  withdrawText: 'It will be taken down. If it was public, the page will say that it was withdrawn.',
  withdrawFailed: 'Failed to withdraw the report',

  rightsResources: 'More resources',
  rightsGuide: 'Know Your Rights (PDF)',
  salute: {
    title: 'How to report: S.A.L.U.T.E.',
    safety: 'Your safety comes first. Observe from a distance and do not interfere.',
    steps: [
      { letter: 'S', name: 'Size', text: 'How many agents and vehicles?' },
      { letter: 'A', name: 'Activity', text: 'What are they doing?' },
      {
        letter: 'L',
        name: 'Location',
        text: 'Which corner or landmark? Which way are they going?',
      },
      { letter: 'U', name: 'Uniform', text: 'What are they wearing? Which agency does it show?' },
      { letter: 'T', name: 'Time', text: 'When did you see it?' },
      { letter: 'E', name: 'Equipment', text: 'What kind of vehicles and gear do they have?' },
    ],
    privacy:
      "Report only what you saw yourself. Leave out anyone's name, face, license plate or home.",
    detained: 'If someone has been detained, call for support:',
  },
};
