import type { GuestDetailsForm } from '#shared/contracts/forms.ts';
import type { Db } from '../db/schema.ts';
import { advance, followed, withLink, type Link, type LinkResult } from '../registrations/links.ts';
import { lapseBacklog } from '../registrations/seats.ts';
import { situationOf } from '../registrations/situation.ts';
import { detailsFrom } from './mend.ts';

/** Of an invitation, or of a colleague's seat. The answer says what came of it, or why nothing did. */
export async function acceptOffer(db: Db, link: Link, form: GuestDetailsForm): Promise<LinkResult | undefined> {
  await lapseBacklog(db, link.event_id);
  const result = await withLink(db, link, async (tx, given) => {
    if (situationOf(followed(given), false).next !== 'accept') return false;
    const details = detailsFrom(form, given.event.questions, given);
    const [held, ...rest] = given.others;
    // A seat is held for the address already: that one is confirmed, and no colleague loses theirs.
    const facts =
      held?.status === 'pending'
        ? { ...given, registration: held, others: [given.registration, ...rest], giver: undefined }
        : given;
    return advance(tx, facts, details);
  });
  return result && { ...result, facts: followed(result.facts) };
}
