// The certificate: one A4 page, landscape, all of it vector.
import { buffer } from 'node:stream/consumers';
import { correction, generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import PdfDocument from 'pdfkit';
import type { Certified } from '#shared/contracts/guest-pages.ts';
import { LOGO_MARK } from '#shared/logo-mark.ts';
import { showCertified } from '#shared/rules/certificates.ts';
import { fill } from '#shared/rules/fill.ts';
import { setText, type Style } from './typeset.ts';
import type { CertificateWords } from './words.ts';

export type Drawing = { certified: Certified; url: string; words: CertificateWords };
type Page = PDFKit.PDFDocument;

const [WIDTH, HEIGHT] = [841.89, 595.28];
const BAND = 208;
const TEXT = { x: BAND + 56, width: WIDTH - BAND - 112 };
// As in the site's tokens.css.
const COLOURS = {
  ink: '#0b1526',
  inkLine: '#1d2f4d',
  muted: '#4a5a70',
  pale: '#a9b7cb',
  rule: '#dde4ed',
  accent: '#0f766e',
  bright: '#2dd4bf',
  white: '#ffffff',
};
const LABEL: Style = { size: 9, weight: 400, colour: COLOURS.muted };
const LEAD: Style = { size: 14, weight: 400, colour: COLOURS.muted };

/** The mark's grid is 32 units. */
function atMark(page: Page, centreX: number, centreY: number, size: number): Page {
  return page
    .save()
    .translate(centreX - size / 2, centreY - size / 2)
    .scale(size / 32)
    .path(LOGO_MARK);
}

function drawBand(page: Page, { certified, url, words }: Drawing): void {
  const middle = BAND / 2;
  page.rect(0, 0, BAND, HEIGHT).fill(COLOURS.ink);
  page.save().rect(0, 0, BAND, HEIGHT).clip().lineWidth(0.75);
  for (const radius of [118, 146, 174, 202]) page.circle(middle, 122, radius).stroke(COLOURS.inkLine);
  page.restore().rect(BAND, 0, 4, HEIGHT).fill(COLOURS.bright);

  atMark(page, middle, 104, 76).fill(COLOURS.bright, 'even-odd').restore();
  const centred = { x: 24, width: BAND - 48, align: 'center' } as const;
  setText(page, certified.issuer, { ...centred, y: 146, height: 44 }, { size: 22, weight: 700, colour: COLOURS.white });

  const qr = generate(url, { minCorrectionLevel: correction.M });
  const [side, top] = [124, 392];
  const module = side / (qr.size + 8);
  page.roundedRect(middle - side / 2, top, side, side, 8).fill(COLOURS.white);
  page
    .save()
    .translate(middle - side / 2 + 4 * module, top + 4 * module)
    .scale(module)
    .path(toSvgPath(qr))
    .fill(COLOURS.ink, 'even-odd')
    .restore();
  setText(page, words.scan, { ...centred, y: top + side + 10, height: 14 }, { ...LABEL, colour: COLOURS.pale });
}

function drawFacts(page: Page, { certified, words }: Drawing): void {
  const { date, hours, issued } = showCertified(certified, words);
  const columns = [
    [words.date, date, 0.39],
    [words.hours, hours, 0.16],
    [words.issuer, certified.issuer, 0.21],
    [words.issued, issued, 0.24],
  ] as const;
  page.rect(TEXT.x, 424, TEXT.width, 0.75).fill(COLOURS.rule);
  let { x } = TEXT;
  for (const [label, value, share] of columns) {
    const width = share * TEXT.width - 8;
    setText(page, label, { x, width, y: 440, height: 12 }, LABEL);
    setText(page, value, { x, width, y: 454, height: 20 }, { size: 12, weight: 700, colour: COLOURS.ink });
    x += share * TEXT.width;
  }
}

export function drawCertificate(drawing: Drawing): Promise<Buffer> {
  const { certified, url, words } = drawing;
  const page = new PdfDocument({
    size: [WIDTH, HEIGHT],
    margin: 0,
    lang: words.language,
    displayTitle: true,
    info: {
      Title: fill(words.documentTitle, { name: certified.name }),
      Author: certified.issuer,
      CreationDate: new Date(certified.issued_at),
    },
  });
  const write = (text: string, y: number, height: number, style: Style): void =>
    setText(page, text, { ...TEXT, y, height }, style);

  drawBand(page, drawing);
  write(words.heading.toUpperCase(), 66, 22, { size: 16, weight: 700, colour: COLOURS.accent, tracking: 0.16 });
  page.rect(TEXT.x, 100, 48, 3).fill(COLOURS.bright);
  write(words.certifies, 150, 20, LEAD);
  write(certified.name, 178, 92, { size: 46, weight: 700, colour: COLOURS.ink });
  write(words.attended, 276, 20, LEAD);
  write(certified.event_title, 298, 66, { size: 24, weight: 700, colour: COLOURS.accent });
  drawFacts(page, drawing);
  write(words.verifyAt, 512, 12, LABEL);
  write(url, 526, 12, { ...LABEL, colour: COLOURS.accent });
  page.link(TEXT.x, 524, TEXT.width, 16, url);
  page.end();
  return buffer(page);
}
