import type { staffMessage as english } from '../staff-message.ts';

export const staffMessage: typeof english = {
  wayOut: { lead: 'Tidak ingin menerima pesan dari tim kami?', label: 'Hentikan pesan ini' },
  footnote: 'Anda menerima email ini karena alamat ini terdaftar untuk {event}.',
  theirName: '[nama peserta]',
};
