import { fieldErrors, registrationSchema, type FieldErrors, type RegistrationForm } from '#shared/contracts/forms.ts';

export function validateRegistration(typed: FormData): { values: RegistrationForm } | { errors: FieldErrors } {
  const parsed = registrationSchema.safeParse(Object.fromEntries(typed));
  return parsed.success ? { values: parsed.data } : { errors: fieldErrors(parsed.error) };
}
