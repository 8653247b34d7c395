/** In core's answer: the session that the console is to put in its cookie or, when empty, to take out of it. */
export const SESSION_HEADER = 'x-session';

/** On a call that a screen makes by itself, which must not keep an idle session alive. */
export const PASSIVE_HEADER = 'x-passive';

/** Who a screen believes is signed in. Core refuses the call once the cookie is somebody else's. */
export const STAFF_HEADER = 'x-staff';

/** From the console to core: the network that a call came from, for the limit on signing in. */
export const SIGN_IN_CLIENT_HEADER = 'x-sign-in-client';

/** Where the OpenID issuer sends the browser back to. */
export const OIDC_RETURN_PATH = '/sign-in/return';

/** The door screen is a page of its own at and beneath this path, which is also all that its service worker controls. */
export const DOOR_PATH = '/door';
export const DOOR_WORKER_PATH = '/door-worker.js';
