import type { Generated } from 'kysely';
import type { FieldChange, StaffChange } from '#shared/contracts/guests.ts';

export type GuestTables = {
  guest_changes: {
    id: Generated<number>;
    registration_id: string;
    created_at: Generated<Date>;
    staff_email: string | null;
    what: StaffChange;
    changes: Generated<FieldChange[]>;
    other_id: string | null;
  };
};
