/** The words that all solution pages share. */
export const SOLUTION_TEMPLATE = {
  bookDemo: 'Jadwalkan Demo',
  challenge: 'Tantangan',
  features: { eyebrow: 'Solusi', title: 'Cara platform mengatasinya' },
  faqs: { eyebrow: 'Tanya Jawab', title: 'Pertanyaan yang sering diajukan' },
  related: 'Solusi terkait',
};
