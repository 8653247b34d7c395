import type { Generated } from 'kysely';
import type { Verdict } from '#shared/contracts/door.ts';

export type DoorTables = {
  check_ins: {
    id: string;
    event_id: number;
    registration_id: string;
    source: 'door' | 'link' | 'import' | 'staff';
    /** What core found when it arrived. */
    verdict: Verdict;
    scanned_at: Date;
    /** Null for a guest's own join link, and for the operator's token. */
    staff_email: string | null;
    device: Generated<string>;
    undone_at: Date | null;
    changed_at: Generated<Date>;
  };
  door_duties: { staff_id: string; event_id: number };
};
