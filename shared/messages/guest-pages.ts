/** The guest's own page, and the page of an invitation. */
export const guestPageMessages = {};
