export const en = {
  waiting: 'Your report has not been sent yet',
  waitingAdvice: 'It will be sent when this site is open and has a connection.',
  refused: 'Your report was not sent',
  expired: 'It expired before there was a connection. If it is still happening, report it again.',
  discard: 'Discard',
  sent: 'Your saved report has been sent.',
  sentWithoutPhoto: 'Your saved report has been sent, but its photo could not be.',
};
