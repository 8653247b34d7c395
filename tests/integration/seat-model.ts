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
};
export type Model = { capacity: number; cancelled: boolean; entries: Entry[]; moves: string[] };

/** Each has a domain of their own, by which staff can release them. */
export const emailOf = (person: number) => `guest@person-${person}.example`;

export const colleagueOf = ({ person, capacity }: Step) => emailOf((person + capacity) % 6);

export const isSeated = (entry) => entry.status === 'pending' || entry.status === 'confirmed';
const claimsAddress = (entry) => isSeated(entry) || entry.status === 'waiting';
const isLive = (entry) => claimsAddress(entry) || entry.status === 'unverified';
const isUnconfirmed = (entry) => isLive(entry) && entry.status !== 'confirmed';
const holdsUpTheLine = (entry) => entry.status === 'unverified' && entry.stranded && entry.linkUnsent;

const FIRST_MAIL = {
  confirmed: ['confirmed', 'registration.confirmed'],
  pending: ['confirm'],
  waiting: ['waitlisted'],
  unverified: ['verify'],
};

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
    if (sent.includes('verify')) entry.linkUnsent = true;
  }

  function open(link: Entry) {
    const other = claimant();
    const standsForAnother =
      other && (link.superseded || (link.status === 'unverified' && (isSeated(other) || ahead(link).includes(other))));
    const entry = standsForAnother ? other : link;
    if (entry.status !== 'pending' && entry.status !== 'unverified') return;
    for (const twin of entries)
      if (twin !== entry && twin.email === email && isLive(twin)) move('supersede', twin, 'expired');
    entry.verified = true;
    if (entry.status === 'unverified' && free() <= waiting(ahead(entry)))
      move('line_up', entry, 'waiting', 'waitlisted');
    else
      move(entry.status === 'pending' ? 'confirm' : 'seat', entry, 'confirmed', 'confirmed', 'registration.confirmed');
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
    for (const twin of liveAt(address)) if (twin !== best) move('supersede', twin, 'expired');
    const sent = ['confirmed', 'registration.confirmed'];
    if (best) move(best.status === 'pending' ? 'admit_held' : 'admit', best, 'confirmed', ...sent);
    else entries.push({ email: address, status: 'confirmed', sent });
  }

  function seatByStaff(mayRaise: boolean) {
    const best = bestAt(email);
    if (best?.status === 'confirmed') return;
    if (best?.status !== 'pending' && free() <= 0) {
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
    const { status } = own;
    for (const twin of liveAt(address)) move('supersede', twin, 'expired');
    endByStaff('readdress');
    const successor = { email: address, status, sent: FIRST_MAIL[status] };
    entries.push(isSeated(successor) ? successor : own);
    if (!isSeated(successor)) entries[target] = successor;
  }

  function actAsStaff() {
    const colleague = colleagueOf(step);
    if (action === 'add' || action === 'add_raising') seatByStaff(action === 'add_raising');
    if (!own || !isLive(own)) return;
    if (action === 'admit' || action === 'admit_raising') seatByStaff(action === 'admit_raising');
    if (action === 'remove') endByStaff('remove');
    if (colleague === email) return;
    if (action === 'readdress' && !liveAt(colleague).some(claimsAddress)) readdress(colleague);
    if (action === 'transfer' && isSeated(own) && bestAt(colleague)?.status !== 'confirmed') {
      endByStaff('transfer');
      vouchFor(colleague);
    }
  }

  if (action === 'capacity') model.capacity = capacity;
  if (model.cancelled) return model;
  actAsStaff();
  if (action === 'unverified') entries.push({ email, status: 'unverified', sent: [] });
  if ((action === 'register' || action === 'join') && !claimant()) {
    if (free() > waiting()) entries.push({ email, status: 'pending', sent: ['confirm'] });
    else if (action === 'join') entries.push({ email, status: 'waiting', sent: ['waitlisted'] });
  }
  if (action === 'release')
    for (const entry of entries) if (entry.email === email && isUnconfirmed(entry)) move('release', entry, 'expired');
  if (action === 'call_off') callOff();
  if (own && action === 'confirm') open(own);
  if (own && action === 'sent') linkSent(own);
  if (own && action === 'cancel' && isLive(own) && !(own.status === 'unverified' && claimant())) {
    const receipt = own.status === 'confirmed' ? ['cancel_receipt'] : [];
    move('cancel', own, 'cancelled', ...receipt, ...(isSeated(own) ? ['registration.cancelled'] : []));
    for (const twin of entries)
      if (twin.email === email && twin.status === 'unverified') move('cancel', twin, 'cancelled');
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
