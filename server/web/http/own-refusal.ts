import { Failure } from '#server/platform/http/failure.ts';
import { MESSAGES } from '#shared/catalogues.ts';
import { DEFAULT_LANGUAGE, type Language } from '#shared/language.ts';

/** A refusal of web's own, in the visitor's language. The English of each is more exact than its code. */
export function ownRefusalIn(language: Language, failure: Failure): Failure {
  if (language === DEFAULT_LANGUAGE) return failure;
  const { goBack: _goBack, other, ...byCode } = MESSAGES[language].refusals;
  const said: Partial<Record<string, string>> = byCode;
  return new Failure(failure.code, said[failure.code] ?? other, failure.details);
}
