// These schemas also run in the browser, hence zod/mini.
import * as z from 'zod/mini';
import { messages } from '#shared/messages.ts';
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

const text = messages.validation;

const present = (message: string) => z.refine<string>((value) => value !== '', { error: message, abort: true });
const atMost = (limit: number, message: string) => z.refine<string>((value) => characterCount(value) <= limit, message);

function requiredLine(limit: number, missing: string, tooLong: string) {
  return z.string(missing).check(z.overwrite(cleanLine), present(missing), atMost(limit, tooLong));
}

const fullName = requiredLine(FIELD_LIMITS.name, text.fullNameRequired, text.fullNameTooLong);
const company = requiredLine(FIELD_LIMITS.company, text.companyRequired, text.companyTooLong);
const jobTitle = requiredLine(FIELD_LIMITS.jobTitle, text.jobTitleRequired, text.jobTitleTooLong);

export const emailSchema = z
  .string(text.emailRequired)
  .check(z.overwrite(mendEmail), present(text.emailRequired), z.refine(isDeliverable, text.emailInvalid));

const anyPhone = z
  .string(text.phoneRequired)
  .check(z.overwrite(cleanPhone), present(text.phoneRequired), z.refine(isPhone, text.phoneInvalid));

const optionalIndonesianPhone = z.pipe(
  z.nullish(
    z.string(text.indonesianPhoneInvalid).check(
      z.overwrite(cleanPhone),
      z.refine((phone) => phone === '' || isIndonesianPhone(phone), text.indonesianPhoneInvalid),
    ),
  ),
  z.transform((phone) => phone || null),
);

const message = z
  .string(text.messageRequired)
  .check(z.overwrite(cleanParagraphs), atMost(FIELD_LIMITS.message, text.messageTooLong));

const consent = z.pipe(
  z.literal([1, 0, '1', '0', true, false], text.consentInvalid),
  z.transform((given): 0 | 1 => (Number(given) === 1 ? 1 : 0)),
);

export const registrationSchema = z.object({
  fullname: fullName,
  mobile_phone: optionalIndonesianPhone,
  business_email: emailSchema,
  company_organization: company,
  job_title: jobTitle,
});
export type RegistrationForm = z.output<typeof registrationSchema>;

/** What our own core takes. */
export const registrationRequest = z.extend(registrationSchema, {
  accept_unverified: z.optional(
    z.pipe(
      z.literal([true, false, 'true', 'false', 1, 0, '1', '0'], 'accept_unverified must be true or false'),
      z.transform((given) => given === 'true' || Number(given) === 1),
    ),
  ),
});
export type RegistrationRequest = z.output<typeof registrationRequest>;

export const resendSchema = z.object({ business_email: emailSchema });

export const demoRequestSchema = z.object({
  full_name: fullName,
  mobile_phone: anyPhone,
  business_email: emailSchema,
  company,
  job_title: jobTitle,
  selected_package: z.string(text.productRequired).check(
    z.overwrite((name) => findDemoProduct(name) ?? ''),
    present(text.productRequired),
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
  message: message.check(present(text.messageRequired)),
  consent,
});
export type PartnerApplication = z.output<typeof partnerApplicationSchema>;

export type FieldErrors = Record<string, string>;

/** The first message for each field. A fault in the input as a whole is filed under `body`. */
export function fieldErrors(error: z.core.$ZodError): FieldErrors {
  const fields: FieldErrors = {};
  for (const issue of error.issues) fields[issue.path.join('.') || 'body'] ??= issue.message;
  return fields;
}
