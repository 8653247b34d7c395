import { expect, test } from 'vitest';
import { readAttendance } from './read-attendance.ts';

const fatesIn = async (file: string | Buffer) =>
  (await readAttendance(Buffer.from(file))).map(({ email, name, fate }) => `${email || name} ${fate}`);

test('reads a Zoom webinar’s sections, and counts someone who came on any of their rows', async () => {
  const file = `Attendee Report,
Report Generated:,"Mar 10, 2027 11:00 AM"
Topic,Webinar ID,Actual Start Time,Actual Duration (minutes)
Lab,123 456 7890,"Mar 10, 2027 9:00 AM",90
Host Details,
Attended,User Name (Original Name),Email,Join Time
Yes,Host,host@example.com,09:00
Attendee Details,
Attended,User Name (Original Name),First Name,Last Name,Email,Join Time
No,A,A,,a@example.com,--
Yes,A,A,, A@Example.com ,09:05
No,B,B,,b@example.com,--
Yes,Caller,,,,09:10
Other Attended,
User Name,Join Time
62811000,09:11`;
  expect(await fatesIn(file)).toEqual([
    'host@example.com marked',
    'a@example.com marked',
    'b@example.com absent',
    'Caller no_address',
  ]);
});

test('takes neither the host’s summary nor the waiting room of a Zoom meeting for attendance', async () => {
  const file = `Meeting ID,Topic,Start Time,User Email,Participants
1,Lab,09:00,host@example.com,2

Name (Original Name),User Email,Join Time,Guest,In Waiting Room
A,a@example.com,09:00,Yes,Yes
A,a@example.com,09:01,Yes,No
B,b@example.com,09:00,Yes,Yes`;
  expect(await fatesIn(file)).toEqual(['a@example.com marked', 'b@example.com absent']);
});

test('reads Teams’ UTF-16 with tabs, and the sign-in name where the address is empty', async () => {
  const rows = [
    ['1. Summary'],
    ['Start time', '3/10/27, 9:00:00 AM'],
    [],
    ['2. Participants'],
    ['Name', 'First Join', 'Email', 'Participant ID (UPN)', 'Role'],
    ['Satu, A', '3/10/27, 9:00:00 AM', 'a@example.com', 'n1@corp.example', 'Attendee'],
    ['B', '3/10/27, 9:00:00 AM', '', 'b@example.com', 'Attendee'],
    ['C (Unverified)', '3/10/27, 9:00:00 AM', '', '', 'Attendee'],
    ['3. In-Meeting Activities'],
    ['Name', 'Email', 'Role'],
    ['Satu, A', 'a@example.com', 'Attendee'],
    ['4. Meeting Engagement'],
    ['Name', 'Engagement Type'],
    ['B', 'Unmuted'],
  ];
  const file = Buffer.from(`\ufeff${rows.map((row) => row.join('\t')).join('\r\n')}`, 'utf16le');
  expect(await fatesIn(file)).toEqual(['a@example.com marked', 'b@example.com marked', 'C (Unverified) no_address']);
});

test('takes an address that Meet has masked for none', async () => {
  const file = 'First name,Last name,Email,Duration\nA,Satu,a@example.com,1 hr\nB,Dua,bdua*****@***.com,5 min';
  expect(await fatesIn(file)).toEqual(['a@example.com marked', 'bdua*****@***.com no_address']);
});

test.each([
  ['Full Name\tUser Action\nA\tJoined', 'No column is headed'],
  ['Name,Email\n', 'nobody beneath them'],
])('says what is wrong with %j', async (file, cause) => {
  await expect(fatesIn(file)).rejects.toThrow(cause);
});
