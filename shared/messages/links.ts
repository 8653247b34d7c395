/** What a mailed link says of its person and event. Apart, because core alone needs it. */
export const linkMessages = {
  reasons: {
    confirmed: 'Your seat at {event} is confirmed.',
    seat_held: 'A seat at {event} is held for you, and is not confirmed yet.',
    unverified:
      'Nothing is held for you at {event} yet. The first link in our email takes your seat or your place in line.',
    waiting: 'You are on the waiting list for {event}. We will email you when a seat is yours to confirm.',
    in_review: 'Your address is verified. We review each request for {event}, and will email you our answer.',
    invited: 'You are invited to {event}. No seat is held for you until you accept.',
    seat_offered: 'A colleague would like to pass you their seat at {event}. It is yours once you accept.',
    declined: 'We are sorry: we cannot offer you a seat at {event}.',
    invitation_ended: 'This invitation to {event} has expired or been withdrawn.',
    event_full: 'Sorry, {event} is fully booked. This link will work if a seat comes free.',
    hold_lapsed: 'Your registration for {event} was not confirmed in time, and has ended.',
    hold_released: 'We have released your unconfirmed registration for {event}.',
    mailbox_unreachable: 'Your registration for {event} has ended, because our email to you was refused.',
    registration_cancelled: 'Your registration for {event} is cancelled.',
    registration_replaced: 'Another of your registrations for {event} took the place of this one, and has ended.',
    seat_transferred: 'Your seat at {event} has been passed to a colleague.',
    address_corrected: 'This registration for {event} has moved to another email address, so this link has ended.',
    registered_again: 'This link is from an earlier registration for {event}.',
    event_cancelled: '{event} has been cancelled. There is nothing you need to do.',
    event_unpublished: '{event} is not taking registrations at present.',
    event_started: '{event} has already started, and you have no confirmed seat.',
    event_over: '{event} is over.',
  },
  unknown: 'This link is not valid. It works only if it is copied whole.',
  hasSeat: 'This address already has a seat at this event',
  tooManyOffers: 'You have offered your seat three times today. Please try again tomorrow, or write to us.',
  /** After `registered_again`. */
  newer: {
    confirmed: 'You have registered again, and that seat is confirmed. Its links are in our latest email.',
    unconfirmed: 'You have registered again: please open the link in our latest email to confirm.',
    in_review: 'You have registered again, and that request is with us. We will email you our answer.',
    waiting: 'You have registered again, and are on the waiting list. Its links are in our latest email.',
  },
  /** After a registration that has ended, by the state of the event. */
  prospects: {
    open: 'You are welcome to register again.',
    waitlist: 'The event is now fully booked, but you can join its waiting list.',
    full: 'The event is now fully booked.',
    not_open: 'Registration has not opened yet.',
    closed: 'Registration has closed.',
    started: 'The event has already started.',
    unpublished: 'The event is no longer listed on our site.',
  },
};
