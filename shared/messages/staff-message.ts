/** The frame of a message that staff write to guests. */
export const staffMessage = {
  wayOut: { lead: 'Would you rather not hear from our team?', label: 'Stop these messages' },
  footnote: 'You are getting this email because this address is registered for {event}.',
  theirName: '[their name]',
};
