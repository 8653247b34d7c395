// Addresses from any core end up in `href` and `src`, so each is checked before it is passed on.
import type { LinkSituation } from '#shared/contracts/answers.ts';

const OWN_PATH = /^\/(?![/\\])\S*$/;

export function webLink(given: unknown): string | undefined {
  return typeof given === 'string' && /^https?:\/\//i.test(given) && URL.canParse(given) ? given : undefined;
}

export function ownPath(given: unknown): string | undefined {
  return typeof given === 'string' && OWN_PATH.test(given) ? given : undefined;
}

export function withSafeLinks({ event, ...situation }: LinkSituation): LinkSituation {
  return {
    ...situation,
    own_page: ownPath(situation.own_page),
    event: { ...event, join_url: webLink(event.join_url) ?? null, map_url: webLink(event.map_url) },
  };
}
