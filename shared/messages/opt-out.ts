/** The page on which a guest stops our messages. */
export const optOutMessages = {};
