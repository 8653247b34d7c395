import { Failure, parseInput } from '#server/platform/http/failure.ts';
import { currentTraceParent } from '#server/platform/trace-parent.ts';
import { MESSAGES } from '#shared/catalogues.ts';
import type { RegistrationAnswer } from '#shared/contracts/answers.ts';
import { registrationRequest } from '#shared/contracts/forms.ts';
import { BRIEF_KEY_PREFIX, CLIENT_HEADER, IDEMPOTENCY_HEADER } from '#shared/contracts/request-marks.ts';
import { languageOf } from '#shared/language.ts';
import type { Messages } from '#shared/messages.ts';
import { fill } from '#shared/rules/fill.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import type { Core } from '../core.ts';
import { parseEventId } from '../events/queries.ts';
import { idempotencyKeyOf } from '../idempotency.ts';
import { attributionOf } from '../public-request.ts';
import { budgetKey, mailboxKey } from './budgets.ts';
import type { Arrival } from './decide-seats.ts';
import type { AnswerCall } from './event-call.ts';
import { failureOf } from './event-rules.ts';
import { refusalOf } from './refusals.ts';
import { createSeatDesk } from './seat-desk.ts';

function titleOf({ outcome }: Arrival, { registration, waitlist }: Messages): string {
  return {
    pending: registration.successTitle,
    waiting: waitlist.successTitle,
    unverified: registration.unverifiedTitle,
  }[outcome];
}

export function createSignUp(core: Core): AnswerCall {
  const askForSeat = createSeatDesk(core);

  return async (call, caller): Promise<RegistrationAnswer> => {
    const language = languageOf(call.input);
    const eventId = parseEventId(call.id);
    const willWait = call.action === 'waitlist';
    const {
      accept_unverified: acceptsUnverified,
      answers,
      ...form
    } = parseInput(registrationRequest, call.input ?? {}, language);
    const client = call.headers[CLIENT_HEADER];
    const answer = await askForSeat(eventId, caller, {
      form,
      answers,
      language,
      slug: call.slug,
      willWait,
      acceptsUnverified,
      // With the event in it, so that it links no two of a visitor's registrations.
      client: client && budgetKey(core, 'client', eventId, client),
      mailbox: mailboxKey(core, form.business_email),
      idempotencyKey: idempotencyKeyOf(call, core.appSecret, [eventId, willWait, { ...form, answers }]),
      isKeyBrief: String(call.headers[IDEMPOTENCY_HEADER]).startsWith(BRIEF_KEY_PREFIX),
      attribution: attributionOf(call),
      traceParent: currentTraceParent(),
    });
    if (answer.outcome === 'invalid') throw failureOf(answer.faults, language);
    if (answer.outcome === 'not_open') {
      const time = formatDate(answer.opensAt, core.site.timeZone, language);
      throw new Failure('not_open', fill(MESSAGES[language].registration.notOpen, { time }));
    }
    if (!('registrationId' in answer)) throw refusalOf(answer, language);
    return {
      status: true,
      message: titleOf(answer, MESSAGES[language]),
      registration_id: answer.registrationId,
      registration_status: answer.outcome,
      confirm_by: answer.confirmBy,
    };
  };
}
