import { answerOnThread } from '#server/platform/thread.ts';
import type { AttendanceRow } from '#shared/contracts/attendance.ts';
import { reasonOf } from '../content/problem.ts';
import { readAttendance } from './read-attendance.ts';

export type AttendanceRead = AttendanceRow[] | { refusal: string };

answerOnThread((file: Uint8Array): Promise<AttendanceRead> =>
  readAttendance(Buffer.from(file)).catch((error: unknown) => ({ refusal: reasonOf(error) })),
);
