import { randomBytes } from 'node:crypto';

export function uniqueName(prefix: string): string {
  return `${prefix}-${randomBytes(5).toString('hex')}`;
}

export function uniqueEmail(prefix: string = 'visitor'): string {
  return `${uniqueName(prefix)}@example.com`;
}

/** A valid registration from a new address. */
export function registrationBody(changes: Record<string, unknown> = {}): Record<string, unknown> {
  return {
    fullname: 'Sari Wijaya',
    mobile_phone: null,
    business_email: uniqueEmail(),
    company_organization: 'PT Contoh',
    job_title: 'Security Engineer',
    ...changes,
  };
}
