// The rules for seats, written as plainly as they can be and without the product's own table.

export type Step = { action: string; person: number; capacity: number; age: number };
type Entry = {
  email: string;
  status: string;
  sent: string[];
  reached?: boolean;
  verified?: boolean;
  superseded?: boolean;
  stranded?: boolean;
  linkUnsent?: boolean;
  approved?: boolean;
  isNameless?: boolean;
  declined?: boolean;
  /** Until it is accepted. */
  offer?: 'invitation' | 'seat_passed';
  /** The name of the entry whose seat is on offer, which an entry gets with its first offer. */
  from?: number;
  name?: number;
  offers?: number;
};
export type Model = { capacity: number; cancelled: boolean; approval?: boolean; entries: Entry[]; moves: string[] };

/** Each has a domain of their own, by which staff can release them. */
export const emailOf = (person: number) => `guest@person-${person}.example`;

export const colleagueOf = ({ person, capacity }: Step) => emailOf((person + capacity) % 6);

export const isSeated = (entry) => entry.status === 'pending' || entry.status === 'confirmed';
const claimsAddress = (entry) => isSeated(entry) || entry.status === 'waiting' || entry.status === 'in_review';
const isLive = (entry) => claimsAddress(entry) || entry.status === 'unverified';
const isUnconfirmed = (entry) => ['pending', 'waiting', 'unverified'].includes(entry.status);
const holdsUpTheLine = (entry) => entry.status === 'unverified' && entry.stranded && entry.linkUnsent;

const FIRST_MAIL = {
  confirmed: ['confirmed', 'registration.confirmed'],
  pending: ['confirm'],
  waiting: ['waitlisted'],
  unverified: ['verify'],
};
const SEATED = ['confirmed', 'registration.confirmed'];

/** `target` is the entry that the step's link or mail belongs to. */
export function applyToModel(before: Model, step: Step, target: number): Model {
  const { action, person, capacity } = step;
  const model = structuredClone(before);
  const { entries } = model;
  const email = emailOf(person);
  const own = entries[target];
  const claimant = () => entries.find((entry) => entry.email === email && claimsAddress(entry));
  const free = () => model.capacity - entries.filter(isSeated).length;
  const waiting = (list = entries) => list.filter((entry) => entry.status === 'waiting').length;
  const ahead = (entry) => entries.slice(0, entries.indexOf(entry));

  function move(name: string, entry: Entry, status: string, ...sent: string[]) {
    model.moves.push(name);
    Object.assign(entry, { status, sent: [...entry.sent, ...sent] });
    if (name === 'supersede') entry.superseded = true;
    if (isLive(entry)) delete entry.offer;
    if (sent.includes('verify')) entry.linkUnsent = true;
  }

  const giverOf = ({ from }: Entry) =>
    entries.find((entry) => from !== undefined && entry.name === from && entry.status === 'confirmed');
  const isDeadOffer = (entry: Entry) => entry.offer === 'seat_passed' && !giverOf(entry);

  function supersede(survivor: Entry, twins: Entry[]) {
    for (const twin of twins) {
      survivor.approved ||= twin.approved;
      move('supersede', twin, 'expired');
    }
  }

  function takeOver(name: string, entry: Entry, giver: Entry) {
    move('transfer', giver, 'cancelled', 'cancel_receipt', 'registration.cancelled');
    move(name, entry, 'confirmed', ...SEATED);
  }

  function advance(entry: Entry) {
    const giver = giverOf(entry);
    const isHeld = entry.status === 'pending';
    const needsApproval = !isHeld && model.approval && !liveAt(email).some((each) => each.approved);
    const getsSeat = isHeld || (!needsApproval && (giver || free() > waiting(ahead(entry))));
    supersede(
      entry,
      liveAt(email).filter((twin) => twin !== entry && (getsSeat || twin.offer !== 'seat_passed')),
    );
    entry.verified = true;
    if (action === 'accept') entry.isNameless = false;
    else entry.isNameless = own.isNameless;
    if (needsApproval && entries.some((each) => each.email === email && each.declined))
      move('refuse', entry, 'cancelled');
    else if (needsApproval) move('apply', entry, 'in_review', 'in_review');
    else if (!getsSeat) move('line_up', entry, 'waiting', 'waitlisted');
    else if (giver && !isHeld) takeOver('seat', entry, giver);
    else move(isHeld ? 'confirm' : 'seat', entry, 'confirmed', ...SEATED);
  }

  function open(link: Entry) {
    const other = claimant();
    const isBehind = other && (other.status !== 'waiting' || other.approved || ahead(link).includes(other));
    const entry = other && (link.superseded || (link.status === 'unverified' && isBehind)) ? other : link;
    if (entry.status === 'pending' || entry.status === 'unverified') advance(entry);
    else if (link.status === 'unverified' && (entry.verified || entry.status === 'confirmed')) supersede(entry, [link]);
  }

  function accept() {
    const other = claimant();
    if (other?.status === 'confirmed' || (other?.status === 'waiting' && own.offer === 'invitation')) return;
    advance(other?.status === 'pending' ? other : own);
  }

  const takers = () => entries.filter((entry) => own.name !== undefined && entry.from === own.name);

  function takeBack() {
    for (const taker of takers()) {
      if (taker.status === 'unverified') move('take_back', taker, 'expired');
      if (taker.status === 'in_review') delete taker.from;
    }
  }

  function offerSeat(colleague: string) {
    const isOffered = takers().some((taker) => taker.email === colleague && isLive(taker) && !isSeated(taker));
    if (colleague === email || isOffered || own.offers === 3) return;
    if (!model.approval && bestAt(colleague)?.status === 'confirmed') return;
    takeBack();
    own.name ??= entries.length;
    own.offers = (own.offers ?? 0) + 1;
    entries.push({
      email: colleague,
      status: 'unverified',
      offer: 'seat_passed',
      from: own.name,
      isNameless: true,
      sent: ['seat_passed'],
    });
  }

  function review() {
    const giver = giverOf(own);
    own[action === 'approve' ? 'approved' : 'declined'] = true;
    if (action === 'decline') move('decline', own, 'cancelled', 'declined');
    else if (giver) takeOver('approve', own, giver);
    else if (free() > waiting()) move('approve', own, 'confirmed', ...SEATED);
    else move('approve_to_line', own, 'waiting', 'waitlisted');
  }

  function callOff() {
    model.cancelled = true;
    const twins = entries.filter(
      (entry, index) =>
        entry.status === 'unverified' &&
        entries.some(
          (other, at) => other.email === entry.email && (claimsAddress(other) || (isLive(other) && at > index)),
        ),
    );
    for (const twin of twins) move('supersede', twin, 'expired');
    for (const entry of entries.filter(isLive))
      move('call_off', entry, 'cancelled', 'event_cancelled', ...(isSeated(entry) ? ['registration.cancelled'] : []));
  }

  function linkSent(entry: Entry) {
    const rivals = waiting(ahead(entry)) + ahead(entry).filter(holdsUpTheLine).length;
    if (entry.status === 'unverified' && entry.stranded && !claimant() && free() > rivals) {
      move('hold_again', entry, 'pending');
      entry.stranded = false;
    }
    entry.linkUnsent = false;
    if (entry.status === 'pending') entry.reached = true;
  }

  const liveAt = (address: string) => entries.filter((entry) => entry.email === address && isLive(entry));
  const bestAt = (address: string) => liveAt(address).find(claimsAddress) ?? liveAt(address).at(-1);

  function vouchFor(address: string) {
    const best = bestAt(address);
    supersede(
      best,
      liveAt(address).filter((twin) => twin !== best),
    );
    if (best && !best.verified) best.isNameless = false;
    if (best) move(best.status === 'pending' ? 'admit_held' : 'admit', best, 'confirmed', ...SEATED);
    else entries.push({ email: address, status: 'confirmed', sent: SEATED });
  }

  function seatByStaff(mayRaise: boolean) {
    const best = bestAt(email);
    if (best?.status === 'confirmed') return;
    const giver = best && !isSeated(best) && giverOf(best);
    if (giver) move('transfer', giver, 'cancelled', 'cancel_receipt', 'registration.cancelled');
    else if (best?.status !== 'pending' && free() <= 0) {
      if (!mayRaise) return;
      model.capacity = entries.filter(isSeated).length + 1;
    }
    vouchFor(email);
  }

  function endByStaff(name: string) {
    const receipt = own.status === 'confirmed' && name !== 'readdress' ? ['cancel_receipt'] : [];
    move(name, own, 'cancelled', ...receipt, ...(isSeated(own) ? ['registration.cancelled'] : []));
    for (const twin of liveAt(email)) if (twin.status === 'unverified') move(name, twin, 'cancelled');
  }

  function readdress(address: string) {
    const { offer, from, approved, name, isNameless } = own;
    const status = own.status === 'in_review' ? 'unverified' : own.status;
    const successor = {
      email: address,
      status,
      offer,
      from,
      approved,
      name,
      isNameless,
      sent: offer ? [offer] : FIRST_MAIL[status],
    };
    supersede(successor, liveAt(address));
    endByStaff('readdress');
    delete own.name;
    entries.push(isSeated(successor) ? successor : own);
    if (!isSeated(successor)) entries[target] = successor;
  }

  function actAsStaff() {
    const colleague = colleagueOf(step);
    if (action === 'add' || action === 'add_raising') seatByStaff(action === 'add_raising');
    if (action === 'invite' && !claimant() && !liveAt(email).some((entry) => entry.offer === 'invitation'))
      entries.push({ email, status: 'unverified', offer: 'invitation', approved: true, sent: ['invitation'] });
    if (!own || !isLive(own)) return;
    if ((action === 'approve' || action === 'decline') && own.status === 'in_review') review();
    if ((action === 'admit' || action === 'admit_raising') && !own.isNameless) seatByStaff(action === 'admit_raising');
    if (action === 'remove') endByStaff('remove');
    if (colleague === email) return;
    if (action === 'readdress' && !liveAt(colleague).some(claimsAddress)) readdress(colleague);
    if (action === 'transfer' && isSeated(own) && bestAt(colleague)?.status !== 'confirmed') {
      endByStaff('transfer');
      vouchFor(colleague);
    }
  }

  if (action === 'capacity') model.capacity = capacity;
  if (action === 'approval') model.approval = capacity > 0;
  if (model.cancelled) return model;
  actAsStaff();
  if (action === 'unverified') entries.push({ email, status: 'unverified', sent: [] });
  if (model.approval) {
    if (action === 'join' || (action === 'register' && free() > waiting()))
      entries.push({ email, status: 'unverified', sent: ['verify'] });
  } else if ((action === 'register' || action === 'join') && !claimant()) {
    if (free() > waiting()) entries.push({ email, status: 'pending', sent: ['confirm'] });
    else if (action === 'join') entries.push({ email, status: 'waiting', sent: ['waitlisted'] });
  }
  if (action === 'release')
    for (const entry of entries)
      if (entry.email === email && isUnconfirmed(entry) && !entry.offer && !entry.approved)
        move('release', entry, 'expired');
  if (action === 'call_off') callOff();
  if (own && !own.offer && action === 'confirm') open(own);
  if (action === 'accept' && own?.status === 'unverified' && own.offer && !isDeadOffer(own)) accept();
  if (action === 'offer' && own?.status === 'confirmed') offerSeat(colleagueOf(step));
  if (action === 'take_back' && own) takeBack();
  if (own && action === 'sent') linkSent(own);
  if (
    own &&
    action === 'cancel' &&
    isLive(own) &&
    !isDeadOffer(own) &&
    !(own.status === 'unverified' && !own.offer && claimant())
  ) {
    const receipt = own.status === 'confirmed' ? ['cancel_receipt'] : [];
    move('cancel', own, 'cancelled', ...receipt, ...(isSeated(own) ? ['registration.cancelled'] : []));
    for (const twin of entries)
      if (twin.email === email && twin.status === 'unverified' && !twin.offer && !own.offer)
        move('cancel', twin, 'cancelled');
  }
  if (own?.status === 'pending' && action === 'expire') move('lapse', own, 'expired');
  if (own && action === 'bounce' && isUnconfirmed(own) && !own.reached && !own.verified) move('bounce', own, 'expired');
  if (own?.status === 'pending' && !own.reached && (action === 'drop_hold' || action === 'strand')) {
    move(action, own, 'unverified', 'verify');
    own.stranded ||= action === 'strand';
  }

  if (entries.some(holdsUpTheLine)) return model;
  for (const entry of entries)
    if (entry.status === 'waiting' && free() > 0) move('offer', entry, 'pending', 'seat_offer');
  return model;
}
