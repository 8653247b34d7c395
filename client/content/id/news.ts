import type { Intro, Invitation, PageMeta } from '../shapes.ts';

const meta: PageMeta = {
  title: 'Berita',
  description:
    'Penjelasan lugas tentang risiko cloud, identitas, kepatuhan, dan respons insiden, bagi Anda yang harus menindaklanjutinya.',
};

const opening: Required<Intro> = {
  eyebrow: 'Wawasan dan kabar terbaru',
  title: 'Berita',
  text: 'Penjelasan lugas tentang risiko cloud, bagi Anda yang harus menindaklanjutinya.',
};

const invitation: Invitation = {
  title: 'Ingin tahu kondisi cloud Anda?',
  text: 'Lihat risiko Anda menurut prioritas, tanpa memasang agent.',
  action: 'Jadwalkan Demo',
};

export const news = { meta, opening, invitation };
