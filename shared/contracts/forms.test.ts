import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { messages } from '#shared/messages.ts';
import { demoRequestSchema, fieldErrors as inWords, partnerApplicationSchema, registrationSchema } from './forms.ts';

const fieldErrors = (error) => inWords(error, messages.validation);

const VALID = { fullname: 'Sukarno', business_email: 'a@example.com', company_organization: 'PT A', job_title: 'CISO' };
const SEEDED = { seed: 62 };
const parse = (changes) => registrationSchema.safeParse({ ...VALID, ...changes });

describe('a registration', () => {
  test.each([
    ['fullname', '  ', 'Full name is required'],
    ['fullname', undefined, 'Full name is required'],
    ['fullname', 'a'.repeat(101), 'Full name must not exceed 100 characters'],
    ['business_email', '', 'Business email is required'],
    ['business_email', 'a@example', 'Please enter a valid email address'],
    ['business_email', 'a b@example.com', 'Please enter a valid email address'],
    ['business_email', 'a,b@example.com', 'Please enter a valid email address'],
    ['company_organization', '\u200B', 'Company/Organization is required'],
    ['company_organization', 'a'.repeat(151), 'Company/Organization must not exceed 150 characters'],
    ['job_title', 7, 'Job title is required'],
    ['job_title', 'a'.repeat(101), 'Job title must not exceed 100 characters'],
    ['mobile_phone', '01234567', 'Please enter a valid Indonesian phone number'],
    ['mobile_phone', '01234567890123', 'Please enter a valid Indonesian phone number'],
    ['mobile_phone', '+6581234567', 'Please enter a valid Indonesian phone number'],
  ])('with %s %j says: %s', (field, value, message) => {
    expect(fieldErrors(parse({ [field]: value }).error)).toEqual({ [field]: message });
  });

  test.each([
    'sari.@example.com',
    '.sari@example.com',
    'sari..dewi@example.com',
    'sari@-example.com',
    'sari@exa_mple.com',
    'sari@example.com/events',
    'sari@example.c',
    'sari@10.0.0.1',
    `${'a'.repeat(65)}@example.com`,
    'sari@example.com, budi@example.com',
    '...',
  ])('refuses the address %s at its field', (business_email) => {
    expect(fieldErrors(parse({ business_email }).error)).toEqual({
      business_email: 'Please enter a valid email address',
    });
  });

  test.each(["o'brien@example.com", 'sari+a.b@sub.example.co.id', 'sari@münchen.example', 'a-@xn--p1ai.xn--p1ai'])(
    'leaves %s as it is',
    (business_email) => expect(parse({ business_email }).data.business_email).toBe(business_email),
  );

  test('reads an address the same whatever was copied along with it', () => {
    const wrapping = fc.constantFrom(
      "'$'",
      '"$"',
      '‘$’',
      '“$”',
      '<$>',
      '($)',
      'mailto:$',
      '$/',
      '$-',
      '$.',
      '$,',
      '$; ',
    );
    fc.assert(
      fc.property(fc.array(wrapping, { maxLength: 2 }), fc.boolean(), (wrappings, named) => {
        const typed = wrappings.reduce((inner, outer) => outer.split('$').join(inner), 'sari@example.com');
        const business_email = named && !typed.includes('<') ? `Sari Dewi <${typed}>` : typed;
        expect(parse({ business_email }).data?.business_email).toBe('sari@example.com');
      }),
      SEEDED,
    );
  });

  test.each(['+62 0812 3456 7890', '+62 (0)812-3456-7890', '(+62) 081234567890'])(
    'drops the 0 from %s',
    (mobile_phone) => {
      expect(parse({ mobile_phone }).data.mobile_phone).toBe('+6281234567890');
    },
  );

  test('may reach each limit, counted in characters after trimming', () => {
    expect(parse({ fullname: ` ${'𠮷'.repeat(100)} `, company_organization: 'a'.repeat(150) }).success).toBe(true);
  });

  test.each([undefined, null, '', ' '])('has a null phone for %j', (mobile_phone) => {
    expect(parse({ mobile_phone }).data.mobile_phone).toBeNull();
  });

  test('reads a phone the same however it is punctuated', () => {
    const noise = fc.constantFrom('', ' ', '-', '.', '(', ')', '\u00A0', '\u2011', '\u202D', '\u202C');
    const digits = fc.array(fc.tuple(fc.integer({ min: 0, max: 9 }), noise), { minLength: 8, maxLength: 12 });
    fc.assert(
      fc.property(fc.constantFrom('+62', '62', '0'), digits, (prefix, parts) => {
        const typed = parts.map(([digit]) => digit).join('');
        fc.pre(prefix === '0' || !typed.startsWith('0'));
        const clean = prefix + typed;
        expect(parse({ mobile_phone: prefix + parts.flat().join('') }).data.mobile_phone).toBe(clean);
      }),
      SEEDED,
    );
  });

  test('comes out storable, and unchanged by the next parse, whatever was typed', () => {
    const unit = fc.oneof(
      fc.constantFrom('\0', '\uD800', '\r\n', '\u200B', '\u0301', 'e', ' '),
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 20 }), (typed) => {
        const { data } = parse({ fullname: `N${typed}` });
        expect(data.fullname).not.toMatch(/\p{Cc}|\p{Cs}/u);
        expect(registrationSchema.parse(data)).toEqual(data);
      }),
      SEEDED,
    );
  });
});

describe('a lead', () => {
  const person = { full_name: 'Sukarno', company: 'PT A', job_title: 'CISO' };

  test('for a demo needs a known product, but no message', () => {
    const demo = {
      ...person,
      mobile_phone: '+44 (0)20 7946 0000',
      business_email: 'a@example.com',
      marketing_opt_in: '1',
    };
    expect(demoRequestSchema.parse({ ...demo, selected_package: 'ORCA security' })).toMatchObject({
      mobile_phone: '+442079460000',
      selected_package: 'Orca Security',
      message: '',
      marketing_opt_in: 1,
    });
    expect(fieldErrors(demoRequestSchema.safeParse({ ...demo, selected_package: 'Other' }).error)).toEqual({
      selected_package: 'Please select product',
    });
  });

  test('from a partner needs a message', () => {
    const partner = { ...person, phone: '081234567890', email: 'a@example.com', message: ' \n', consent: 1 };
    expect(fieldErrors(partnerApplicationSchema.safeParse(partner).error)).toEqual({ message: 'Message is required' });
  });
});
