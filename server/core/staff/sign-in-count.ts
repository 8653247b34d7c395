import type { Request, RequestHandler, Response } from 'express';
import { Counter, type Registry } from 'prom-client';
import { asFailure } from '#server/platform/http/failure.ts';
import type { Reason } from '#shared/contracts/reasons.ts';

/** Each step of signing in, with the refusals that it has a name for. */
const REFUSALS = {
  ask_for_link: ['client_rate'],
  open_link: ['link_unknown'],
  start_sso: ['issuer_failed'],
  finish_sso: ['client_rate', 'issuer_failed', 'not_listed', 'address_not_vouched', 'other_account'],
} satisfies Record<string, Reason[]>;

type Step = keyof typeof REFUSALS;
type CountStep = (step: Step, handle: (request: Request, response: Response) => Promise<void>) => RequestHandler;

function outcomeOf(step: Step, error: unknown): string {
  const failure = asFailure(error);
  if (!failure) return 'error';
  return REFUSALS[step].find((reason) => reason === failure.details.reason) ?? 'invalid';
}

export function createSignInCount(registry: Registry): CountStep {
  const steps = new Counter({
    name: 'gardawan_sign_ins_total',
    help: 'Steps of signing in to the console, by outcome; asking for a link is ok whether or not the address is listed',
    labelNames: ['step', 'outcome'],
    registers: [registry],
  });
  for (const [step, refusals] of Object.entries(REFUSALS))
    for (const outcome of ['ok', 'invalid', 'error', ...refusals]) steps.inc({ step, outcome }, 0);

  return (step, handle) => async (request, response) => {
    try {
      await handle(request, response);
      steps.inc({ step, outcome: 'ok' });
    } catch (error) {
      steps.inc({ step, outcome: outcomeOf(step, error) });
      throw error;
    }
  };
}
