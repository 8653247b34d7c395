/** The page on which a guest stops our messages. */
export const optOutMessages = {
  optOut: {
    meta: { title: 'Messages about events', description: 'Choose whether we send you messages about our events.' },
    address: 'Email',
    title: 'Stop our messages?',
    prompt: 'Our team will send this address no more messages about any of our events.',
    stop: 'Stop these messages',
    stoppedTitle: 'You will get no more messages',
    stopped: 'Our team sends this address no messages about any of our events.',
    undo: 'Undo, and get messages again',
    resumedTitle: 'You will get our messages again',
    resumed: 'Our team may write to this address about the events that you register for.',
    seatMail: 'Your registrations stay as they are. You still get confirmations, reminders and word of any change.',
    invalidTitle: 'This link does not work',
    invalid:
      'It may be cut short, come from a test message, or belong to a registration that we no longer keep. Use the link in a newer message, or write to us.',
    failedTitle: 'We could not open this page',
    failed: 'Nothing has changed. Please try again in a moment.',
  },
};
