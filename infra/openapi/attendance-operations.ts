import * as z from 'zod';
import * as contract from '#shared/contracts/attendance.ts';
import { certificateAnswer, joinAnswer } from '#shared/contracts/guest-pages.ts';
import type { Operation } from './operation.ts';

const AT = '/operator/events/{slug}';
const PDF = { bytes: ['application/pdf'] };
const done = z.object({ status: z.literal(true) });

const byStaff: Omit<Operation, 'tag' | 'failures'>[] = [
  {
    route: `POST ${AT}/attendance/search`,
    id: 'searchAttendance',
    summary: 'Who attended, and what has become of their certificates',
    body: contract.attendanceSearch,
    answer: contract.attendanceAnswer,
  },
  {
    route: `POST ${AT}/attendance/import`,
    id: 'importAttendance',
    summary: 'Mark those whom a CSV or XLSX report shows to have attended',
    query: contract.attendanceImportQuery,
    body: { bytes: ['application/octet-stream'] },
    answer: contract.attendanceImportAnswer,
  },
  {
    route: 'POST /operator/guests/{id}/attendance',
    id: 'markAttendance',
    summary: 'Mark that a guest attended, or undo it',
    body: contract.markRequest,
    answer: done,
  },
  {
    route: `POST ${AT}/certificates`,
    id: 'sendCertificates',
    summary: 'Send a certificate to everyone who attended and has none',
    body: contract.certificatesRequest,
    answer: contract.certificatesAnswer,
  },
  {
    route: `GET ${AT}/certificates/sample`,
    id: 'getSampleCertificate',
    summary: 'The certificate, with a stand-in name',
    query: contract.sampleQuery,
    answer: PDF,
  },
  {
    route: `GET ${AT}/certificates/mail`,
    id: 'getSampleCertificateMail',
    summary: 'The mail that carries it',
    query: contract.sampleQuery,
    answer: contract.certificateMailAnswer,
  },
  {
    route: 'POST /operator/guests/{id}/certificate',
    id: 'sendCertificate',
    summary: 'Send one guest theirs, or send it again with a corrected name',
    body: contract.certificateRequest,
    answer: done,
  },
  {
    route: 'DELETE /operator/guests/{id}/certificate',
    id: 'withdrawCertificate',
    summary: 'Withdraw it',
    answer: done,
  },
];

const byLink: Omit<Operation, 'tag' | 'failures'>[] = [
  { route: 'GET /api/join/{token}', id: 'getJoinLink', summary: 'Where a join link leads', answer: joinAnswer },
  {
    route: 'POST /api/join/{token}',
    id: 'joinOnline',
    summary: 'The same, and around the event’s time it records attendance',
    answer: joinAnswer,
  },
  {
    route: 'GET /api/certificate/{token}',
    id: 'verifyCertificate',
    summary: 'What a certificate certifies',
    answer: certificateAnswer,
  },
  { route: 'GET /api/certificate/{token}/pdf', id: 'getCertificate', summary: 'Its file', answer: PDF },
];

export const ATTENDANCE_OPERATIONS = byStaff.map((operation): Operation => ({
  ...operation,
  tag: 'Operator: attendance',
  failures: ['invalid', 'not_found', 'conflict'],
}));

export const ATTENDANCE_LINK_OPERATIONS = byLink.map((operation): Operation => ({
  ...operation,
  tag: 'Joining and certificates',
  failures: ['not_found', 'rate_limited'],
}));
