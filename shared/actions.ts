// All that a visitor can ask for. A row here gives web its /api route, its plain post and its call to core, and gives
// a form its check and its address.
import * as z from 'zod/mini';
import type { CancellationAnswer, ConfirmationAnswer, RegistrationAnswer } from './contracts/answers.ts';
import type { GuestPage, Invitation, Joining, Verification } from './contracts/guest-pages.ts';
import {
  demoRequestSchema,
  emailSchema,
  guestDetailsSchema,
  passSeatSchema,
  withdrawalSchema,
  partnerApplicationSchema,
  registrationRequest,
  resendSchema,
} from './contracts/forms.ts';
import type { OptOut } from './contracts/opt-out.ts';

type Accepted = { status: true; message?: string | undefined };

export type Answers = {
  registration: RegistrationAnswer;
  accepted: Accepted;
  /** A core need say nothing at all on taking a lead. */
  lead: Accepted;
  confirmation: ConfirmationAnswer;
  cancellation: CancellationAnswer;
  guestPage: GuestPage;
  invitation: Invitation;
  joining: Joining;
  verification: Verification;
  optOut: OptOut;
  emailCheck: { status: true; exists: boolean };
};

export type Action = {
  method: 'GET' | 'POST';
  /** The same on web and on core. It may name one `:id` or `:token`. */
  path: string;
  /** Of the body, or of a GET's query. */
  schema?: z.ZodMiniType<object>;
  limit: 'registration' | 'lead' | 'link' | 'emailCheck';
  room: 'forms' | 'links' | 'checks';
  /** What it changes. One that changes nothing cannot be posted as a form. */
  changes?: 'seats' | 'records';
  answer: keyof Answers;
  /** A box that our own forms insist on, though the API takes a 0. */
  consent?: string;
};

const signUp = {
  method: 'POST',
  schema: registrationRequest,
  limit: 'registration',
  room: 'forms',
  changes: 'seats',
  answer: 'registration',
} as const;
const lead = { method: 'POST', limit: 'lead', room: 'forms', changes: 'records', answer: 'lead' } as const;
const link = { limit: 'link', room: 'links' } as const;
const own = { ...link, method: 'POST', changes: 'records', answer: 'guestPage' } as const;

export const ACTIONS = {
  register: { ...signUp, path: '/api/events/:id/register' },
  waitlist: { ...signUp, path: '/api/events/:id/waitlist' },
  resend: { ...signUp, path: '/api/events/:id/resend', schema: resendSchema, changes: 'records', answer: 'accepted' },
  demo: { ...lead, path: '/api/contact', schema: demoRequestSchema, consent: 'marketing_opt_in' },
  partner: { ...lead, path: '/api/partner', schema: partnerApplicationSchema, consent: 'consent' },
  confirm: { ...link, method: 'GET', path: '/api/events/confirm/:token', changes: 'records', answer: 'confirmation' },
  cancel: { ...link, method: 'POST', path: '/api/events/cancel/:token', changes: 'seats', answer: 'cancellation' },
  cancellation: { ...link, method: 'GET', path: '/api/events/cancel/:token', answer: 'cancellation' },
  guest_page: { ...link, method: 'GET', path: '/api/guest/:token', answer: 'guestPage' },
  mend: { ...own, path: '/api/guest/:token/details', schema: guestDetailsSchema },
  withdraw: { ...own, path: '/api/guest/:token/withdraw', schema: withdrawalSchema },
  pass_seat: { ...own, path: '/api/guest/:token/pass', schema: passSeatSchema },
  keep_seat: { ...own, path: '/api/guest/:token/keep' },
  leave: { ...own, path: '/api/guest/:token/cancel', changes: 'seats' },
  invitation: { ...link, method: 'GET', path: '/api/invitation/:token', answer: 'invitation' },
  accept: {
    ...own,
    path: '/api/invitation/:token',
    schema: guestDetailsSchema,
    changes: 'seats',
    answer: 'invitation',
  },
  turn_down: { ...own, path: '/api/invitation/:token/decline', answer: 'invitation' },
  join_page: { ...link, method: 'GET', path: '/api/join/:token', answer: 'joining' },
  join: { ...own, path: '/api/join/:token', answer: 'joining' },
  certificate: { ...link, method: 'GET', path: '/api/certificate/:token', answer: 'verification' },
  opt_out_page: { ...link, method: 'GET', path: '/api/opt-out/:token', answer: 'optOut' },
  opt_out: { ...own, path: '/api/opt-out/:token', answer: 'optOut' },
  opt_in: { ...own, path: '/api/opt-out/:token/undo', answer: 'optOut' },
  check_email: {
    method: 'GET',
    path: '/api/events/:id/check-email',
    schema: z.object({ email: emailSchema }),
    limit: 'emailCheck',
    room: 'checks',
    answer: 'emailCheck',
  },
} as const satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;
export type AnswerTo<Name extends ActionName> = Answers[(typeof ACTIONS)[Name]['answer']];

export function isActionName(name: string): name is ActionName {
  return Object.hasOwn(ACTIONS, name);
}

/** Where to send it, and what as the body. `target` is the event's id or the link's token, and `slug` that of an unlisted event. */
export function requestOf(
  name: ActionName,
  target: string | number = '',
  values: object = {},
  slug?: string,
): { path: string; body?: object } {
  const { method, path: template }: Action = ACTIONS[name];
  const query = Object.entries({ ...(method === 'GET' && values), ...(slug && { slug }) })
    .map(([key, value]) => `${key}=${encodeURIComponent(String(value))}`)
    .join('&');
  const path = template.replace(/:\w+/, encodeURIComponent(target)) + (query && `?${query}`);
  return method === 'POST' ? { path, body: values } : { path };
}
