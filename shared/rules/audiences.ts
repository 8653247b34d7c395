/** Who a message can go to. Never an address that holds nothing and was not verified, since anyone can enter it. */
export const AUDIENCES = ['confirmed', 'pending', 'waiting', 'in_review', 'attended', 'absent'] as const;
export type Audience = (typeof AUDIENCES)[number];

/** In characters. */
export const MESSAGE_LIMITS = { subject: 200, text: 20_000 } as const;
