// Which column is which, by its heading in English or Indonesian.

/** Of two columns for one field, that whose heading comes first here is read. */
const HEADINGS = {
  email: `business email, work email, company email, corporate email, email kantor, email bisnis, email kerja,
    email perusahaan, email, email address, alamat email, surel, alamat surel, pos el, mail`,
  full_name: `full name, nama lengkap, name, nama, guest name, attendee name, participant name, contact name, your name,
    nama peserta, nama tamu, nama undangan, nama anda, nama dan gelar, nama lengkap dan gelar, guest, attendee,
    participant, peserta, tamu, contact person, nama pic, pic`,
  first_name: 'first name, given name, forename, nama depan, nama awal, first',
  middle_name: 'middle name, nama tengah',
  last_name: 'last name, surname, family name, nama belakang, nama keluarga, nama akhir, last',
  company: `company, company name, company organization, organization, organisation, organization name,
    organisation name, perusahaan, nama perusahaan, asal perusahaan, instansi, nama instansi, asal instansi, organisasi,
    institusi, lembaga, institution, employer, account name`,
  job_title: 'job title, jabatan, position, posisi, designation, job, role, pekerjaan, title',
  phone: `mobile phone, mobile, mobile number, mobile no, cell phone, no hp, nomor hp, hp, handphone, no handphone,
    nomor handphone, ponsel, nomor ponsel, no ponsel, whatsapp, whatsapp number, no whatsapp, nomor whatsapp, no wa,
    nomor wa, wa, phone, phone number, phone no, telephone, telephone number, tel, telepon, no telepon, nomor telepon,
    telp, no telp, nomor telp, no tlp, contact number, work phone, business phone`,
  status: 'status, rsvp, registration status, status pendaftaran',
};

export type Field = keyof typeof HEADINGS;
export type Columns = Partial<Record<Field, number>>;

const LONGEST_HEADING = 100;
const lettersOf = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\p{N}@]/gu, '');

const KNOWN = new Map(
  (Object.keys(HEADINGS) as Field[]).flatMap((field) =>
    HEADINGS[field].split(',').map((heading, rank) => [lettersOf(heading), { field, rank }] as const),
  ),
);

/** As a whole, or else by a part: "Nama / Name", "Email (required)". */
function meaningOf(heading: string): { field: Field; rank: number } | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  const whole = KNOWN.get(lettersOf(heading));
  if (whole) return whole;
  const parts = heading.replace(/[([].*/s, '').split(/[/\n]/);
  const [part] = parts.flatMap((each) => KNOWN.get(lettersOf(each)) ?? []);
  return part && { ...part, rank: part.rank + KNOWN.size };
}

export function matchColumns(headings: string[]): Columns {
  const best = headings
    .flatMap((heading, index) => {
      const meaning = meaningOf(heading);
      return meaning ? [{ ...meaning, index }] : [];
    })
    .toSorted((a, b) => a.rank - b.rank);
  const columns: Columns = {};
  for (const { field, index } of best) columns[field] ??= index;
  // "Name" beside "Surname" is the first name.
  const { full_name: name, ...others } = columns;
  const isFirstName = name !== undefined && columns.last_name !== undefined && columns.first_name === undefined;
  return isFirstName && /^nam[ae]$/.test(lettersOf(headings[name] ?? '')) ? { ...others, first_name: name } : columns;
}

export const listsGuests = ({ email, full_name, first_name }: Columns): boolean =>
  email !== undefined && (full_name ?? first_name) !== undefined;
