// These schemas also run in the browser, hence zod/mini.
import * as z from 'zod/mini';
import type { Messages } from '#shared/messages.ts';
import {
  characterCount,
  cleanLine,
  cleanParagraphs,
  cleanPhone,
  isDeliverable,
  isIndonesianPhone,
  isPhone,
  mendEmail,
} from '#shared/rules/typed-text.ts';
import { findDemoProduct } from './demo-products.ts';
import { FIELD_LIMITS } from './field-limits.ts';

/** What a schema reports: the key of a sentence in the catalogue. */
type Code = keyof Messages['validation'];
const code = (name: Code): Code => name;

const present = (message: Code) => z.refine<string>((value) => value !== '', { error: message, abort: true });
const atMost = (limit: number, message: Code) => z.refine<string>((value) => characterCount(value) <= limit, message);

function requiredLine(limit: number, missing: Code, tooLong: Code) {
  return z.string(missing).check(z.overwrite(cleanLine), present(missing), atMost(limit, tooLong));
}

const fullName = requiredLine(FIELD_LIMITS.name, 'fullNameRequired', 'fullNameTooLong');
const company = requiredLine(FIELD_LIMITS.company, 'companyRequired', 'companyTooLong');
const jobTitle = requiredLine(FIELD_LIMITS.jobTitle, 'jobTitleRequired', 'jobTitleTooLong');

export const emailSchema = z
  .string(code('emailRequired'))
  .check(z.overwrite(mendEmail), present('emailRequired'), z.refine(isDeliverable, code('emailInvalid')));

const anyPhone = z
  .string(code('phoneRequired'))
  .check(z.overwrite(cleanPhone), present('phoneRequired'), z.refine(isPhone, code('phoneInvalid')));

function optionalPhone(isValid: (phone: string) => boolean, invalid: Code) {
  return z.pipe(
    z.nullish(
      z.string(invalid).check(
        z.overwrite(cleanPhone),
        z.refine((phone) => phone === '' || isValid(phone), invalid),
      ),
    ),
    z.transform((phone) => phone || null),
  );
}

const message = z
  .string(code('messageRequired'))
  .check(z.overwrite(cleanParagraphs), atMost(FIELD_LIMITS.message, 'messageTooLong'));

const consent = z.pipe(
  z.literal([1, 0, '1', '0', true, false], code('consentInvalid')),
  z.transform((given): 0 | 1 => (Number(given) === 1 ? 1 : 0)),
);

export const registrationSchema = z.object({
  fullname: fullName,
  mobile_phone: optionalPhone(isIndonesianPhone, 'indonesianPhoneInvalid'),
  business_email: emailSchema,
  company_organization: company,
  job_title: jobTitle,
});
export type RegistrationForm = z.output<typeof registrationSchema>;

// Only the event knows its questions, so `checkAnswers` looks inside.
const answers = z.optional(
  z.unknown().check(z.refine((given) => typeof given === 'object' && !Array.isArray(given), code('answersInvalid'))),
);

/** What our own core takes. */
export const registrationRequest = z.object({
  ...registrationSchema.shape,
  answers,
  accept_unverified: z.optional(
    z.pipe(
      z.literal([true, false, 'true', 'false', 1, 0, '1', '0'], 'accept_unverified must be true or false'),
      z.transform((given) => given === 'true' || Number(given) === 1),
    ),
  ),
});
export type RegistrationRequest = z.output<typeof registrationRequest>;

export const resendSchema = z.object({ business_email: emailSchema });

/** What a guest says of themselves on their own page, or on accepting an invitation. Staff may have given any country's number. */
export const guestDetailsSchema = z.object({
  fullname: fullName,
  mobile_phone: optionalPhone(isPhone, 'phoneInvalid'),
  company_organization: company,
  job_title: jobTitle,
  answers,
});
export type GuestDetailsForm = z.output<typeof guestDetailsSchema>;

export const passSeatSchema = z.object({ colleague_email: emailSchema });
export const withdrawalSchema = z.object({ consent: z.string() });

export const demoRequestSchema = z.object({
  full_name: fullName,
  mobile_phone: anyPhone,
  business_email: emailSchema,
  company,
  job_title: jobTitle,
  selected_package: z.string(code('productRequired')).check(
    z.overwrite((name) => findDemoProduct(name) ?? ''),
    present('productRequired'),
  ),
  message: z.pipe(
    z.nullish(message),
    z.transform((given) => given ?? ''),
  ),
  marketing_opt_in: consent,
});
export type DemoRequest = z.output<typeof demoRequestSchema>;

export const partnerApplicationSchema = z.object({
  full_name: fullName,
  phone: anyPhone,
  email: emailSchema,
  company,
  job_title: jobTitle,
  message: message.check(present('messageRequired')),
  consent,
});
export type PartnerApplication = z.output<typeof partnerApplicationSchema>;

export type FieldErrors = Record<string, string>;

/** The first message for each field, in these words. A fault in the input as a whole is filed under `body`. */
export function fieldErrors(error: z.core.$ZodError, words: Partial<Record<string, string>>): FieldErrors {
  const fields: FieldErrors = {};
  for (const issue of error.issues) fields[issue.path.join('.') || 'body'] ??= words[issue.message] ?? issue.message;
  return fields;
}
