import { expect, test } from 'vitest';
import { companyDomainOf } from './free-mail.ts';

test.each(['gmail.com', 'yahoo.co.id', 'outlook.co.id', 'hotmail.co.id', 'telkom.net', 'cbn.net.id'])(
  '%s is no company',
  (domain) => expect(companyDomainOf(`guest@${domain}`)).toBeNull(),
);

test.each(['example.com', 'bank.example.co.id'])('%s is a company', (domain) => {
  expect(companyDomainOf(`guest@${domain}`)).toBe(domain);
});
