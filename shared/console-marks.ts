/** In core's answer: the session that the console is to put in its cookie or, when empty, to take out of it. */
export const SESSION_HEADER = 'x-session';

/** On a call that a screen makes by itself, which must not keep an idle session alive. */
export const PASSIVE_HEADER = 'x-passive';
