// A guest's ticket, drawn for a mail and for their own page.
import { correction, generate, type Bitmap2D } from 'lean-qr';
import { toPngBuffer } from 'lean-qr/extras/node_export';
import { toSvgPath } from 'lean-qr/extras/svg';
import type { ShownTicket } from '#shared/contracts/guest-pages.ts';
import { qrText, shortCode } from '#shared/rules/ticket.ts';
import type { EventRow, RegistrationRow } from '../db/schema.ts';

export type Ticket = { code: string; qr: Bitmap2D };

/** An online event has no door. */
export function ticketOf(event: EventRow, { status, ticket }: RegistrationRow): Ticket | undefined {
  if (status !== 'confirmed' || !ticket || event.event_type === 'online' || event.cancelled_at) return undefined;
  return { code: shortCode(ticket), qr: generate(qrText(event.id, ticket), { minCorrectionLevel: correction.Q }) };
}

/** Opaque, with its quiet zone, since a mail program in dark mode puts it on black. */
export function ticketPng({ qr }: Ticket): Buffer {
  return Buffer.from(toPngBuffer(qr, { on: [0, 0, 0], off: [255, 255, 255], pad: 4, scale: 12 }));
}

export const showTicket = ({ code, qr }: Ticket): ShownTicket => ({ code, qr_path: toSvgPath(qr), qr_size: qr.size });
