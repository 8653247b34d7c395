import type { ServerResponse } from 'node:http';
import { Failure, parseInput } from '#server/platform/http/failure.ts';
import { ACTIONS, type Action, type ActionName, type Answers } from '#shared/actions.ts';
import { CLIENT_HEADER } from '#shared/contracts/request-marks.ts';
import { languageOf, withLanguage, type Language } from '#shared/language.ts';
import { isPathSegment } from '../gateway/path-segment.ts';
import { exchangeOf } from '../http/exchange.ts';
import { ownRefusalIn } from '../http/own-refusal.ts';
import type { WebParts } from '../parts.ts';

export type Asked = {
  /** The event's id, or the link's token. */
  target: unknown;
  /** Of an unlisted event, which its id alone does not reach. */
  slug?: unknown;
  input: unknown;
  /** Of the page. Left out, the input says. */
  language?: Language;
  /** For core. */
  headers: Record<string, string>;
  /** In place of the action's own schema. Throws a Failure. */
  check?: () => object;
};

/**
 * Carries out a visitor's action in its turn, the same through /api and as a plain form. Throws a Failure when refused.
 * Call it once the body is in, so that slow uploads hold no places.
 */
export async function perform(
  { gateway, guards }: WebParts,
  name: ActionName,
  response: ServerResponse,
  { target, slug, input, language = languageOf(input), headers, check }: Asked,
): Promise<Answers[keyof Answers]> {
  const { schema, limit, room, changes, answer }: Action = ACTIONS[name];
  const { req: request } = response;
  let isAdmitted = false;

  async function act(): Promise<Answers[keyof Answers]> {
    await guards.limit(limit, request);
    isAdmitted = true;
    // Told nothing, so that the script that filled it in has nothing to learn from.
    if (room === 'forms' && guards.fellForHoneypot(input)) return { status: true };
    const values = check?.() ?? (schema && parseInput(schema, input, language));
    const client = answer === 'registration' ? guards.clientKey(request) : undefined;
    const caller = {
      requestId: exchangeOf(request).id,
      headers: { ...headers, ...(client && { [CLIENT_HEADER]: client }) },
    };
    const answered = await gateway.ask(
      name,
      caller,
      target,
      withLanguage(language, values),
      isPathSegment(slug) ? slug : undefined,
    );
    if (changes === 'seats') gateway.seatChanges.record(response);
    return answered;
  }

  try {
    return await guards.admission.run(room, response, act);
  } catch (error) {
    throw error instanceof Failure && !isAdmitted ? ownRefusalIn(language, error) : error;
  }
}
