// What each kind of mail to a guest says, in their language.
import type { EventRow, RegistrantMailKind } from '#server/core/db/schema.ts';
import { isPrivate, lastCallOf, materialLinks } from '#server/core/events/options.ts';
import { eventIn } from '#server/core/translations/words.ts';
import { MAIL_MESSAGES } from '#shared/catalogues.ts';
import type { Language } from '#shared/language.ts';
import { fill } from '#shared/rules/fill.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import type { Site } from '#shared/site.ts';
import type { Link, Wording } from './letter.ts';
import { changesOf, holdEndOf, linkUrl, pageUrl, type Occasion } from './occasion.ts';

function written(
  { subject, heading }: Record<'subject' | 'heading', string>,
  paragraphs: string[],
  values: Record<string, string>,
): Wording {
  return { subject: fill(subject, values), heading, paragraphs: paragraphs.map((text) => fill(text, values)) };
}

export function invitationWording(event: EventRow, acceptBy: Date, site: Site, language: Language): Wording {
  const { invitation, waysOut } = MAIL_MESSAGES[language];
  const values = {
    event: eventIn(event, language).title,
    brand: site.brandName,
    acceptBy: formatDate(acceptBy, site.timeZone, language),
  };
  return { ...written(invitation, [invitation.text, invitation.acceptBy], values), wayOut: waysOut.turnDown };
}

function verifyParagraphs({ event, registration }: Occasion): string[] {
  const { verify } = MAIL_MESSAGES[registration.language];
  if (event.approval && !registration.approved_at) return [verify.request, verify.review, verify.again];
  const takesTheSeat = event.waitlist ? verify.orLine : verify.orFull;
  if (isPrivate(event) && !registration.stranded_at) return [takesTheSeat, verify.nothingHeld, verify.again];
  return registration.stranded_at ? [verify.late, takesTheSeat, verify.soon] : [takesTheSeat, verify.nothingHeld];
}

function changeWording(occasion: Occasion, values: Record<string, string>, confirm: Link): Wording {
  const { status, language } = occasion.registration;
  const { updated, changes, waysOut } = MAIL_MESSAGES[language];
  const standing = status === 'waiting' || status === 'in_review' || status === 'confirmed' ? status : 'pending';
  return {
    ...written(updated, [], values),
    paragraphs: [
      fill(updated.text, values),
      ...(changesOf(occasion) ?? [changes.unknown]),
      fill(updated[standing], values),
    ],
    ...{
      waiting: { wayOut: waysOut.leaveLine },
      in_review: { wayOut: waysOut.withdraw },
      confirmed: {},
      pending: { action: confirm },
    }[standing],
  };
}

export function wordingOf(kind: RegistrantMailKind, occasion: Occasion): Wording {
  const { event, registration, site } = occasion;
  const { language, ended_by } = registration;
  const words = MAIL_MESSAGES[language];
  const { actions, waysOut } = words;
  const shown = eventIn(event, language);
  const acceptBy = registration.accept_by ?? lastCallOf(event);
  const until = formatDate(new Date(holdEndOf(occasion)), site.timeZone, language);
  const values = {
    event: shown.title,
    until,
    hold: fill(words.hold, { until }),
    acceptBy: formatDate(acceptBy, site.timeZone, language),
  };
  const plain = (mail: Record<'subject' | 'heading' | 'text', string>): Wording => written(mail, [mail.text], values);
  const accept: Link = { label: actions.accept, url: linkUrl(occasion, 'invitation') };
  const confirm: Link = { label: actions.confirm, url: linkUrl(occasion, 'confirm') };
  const events = (label: string): Link => ({ label, url: pageUrl(occasion, '/events') });
  switch (kind) {
    case 'confirm':
    case 'nudge':
      return { ...plain(words[kind]), action: confirm, wayOut: waysOut.notYou };
    case 'verify':
      return { ...written(words.verify, verifyParagraphs(occasion), values), action: confirm, wayOut: waysOut.notYou };
    case 'seat_offer':
      return { ...plain(words.seat_offer), action: confirm, wayOut: waysOut.passOn };
    case 'confirmed':
    case 'reminder':
      return plain(words[kind]);
    case 'waitlisted': {
      const { approved, text } = words.waitlisted;
      const hasApplied = registration.approved_at && !registration.invited_at;
      return {
        ...written(words.waitlisted, hasApplied ? [approved, text] : [text], values),
        wayOut: waysOut.leaveLine,
      };
    }
    case 'event_changed':
    case 'event_moved':
      return changeWording(occasion, values, confirm);
    case 'cancel_receipt': {
      const receipt = words.cancel_receipt;
      const text = `${receipt[ended_by === 'transfer' || ended_by === 'remove' ? ended_by : 'cancel']} ${receipt.calendar}`;
      return { ...plain({ ...receipt, text }), action: events(actions.events), wayOut: waysOut.mistake };
    }
    case 'in_review':
      return { ...plain(words.in_review), wayOut: waysOut.withdraw };
    case 'declined':
      return { ...plain(words.declined), action: events(actions.events), wayOut: null };
    case 'invitation':
      return { ...invitationWording(event, acceptBy, site, language), action: accept };
    case 'seat_passed': {
      const offer = words.seat_passed;
      const paragraphs = [offer.text, event.approval ? offer.review : offer.acceptBy];
      return { ...written(offer, paragraphs, values), action: accept, wayOut: waysOut.turnDown };
    }
    case 'materials': {
      const details = materialLinks(shown, site).map(({ label, url }) => ({ label, value: url, url }));
      return { ...plain(words.materials), details, wayOut: null };
    }
    case 'event_cancelled':
      return { ...plain(words.event_cancelled), action: events(actions.otherEvents), wayOut: waysOut.calledOff };
  }
}
