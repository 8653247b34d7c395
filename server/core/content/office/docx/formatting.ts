// Restates a paragraph's or a run's formatting, with what its style adds, in the terms that the next steps read.
import type { Element } from 'domhandler';
import { element } from '../../text/tree.ts';
import { isChosenInk, isHighlight } from '../colours.ts';
import { isMonospace } from '../fonts.ts';
import type { Numbered } from './numbering.ts';
import type { Properties, WordStyle } from './styles.ts';
import { isOn } from './xml.ts';

/** A paragraph as Word itself would write it in HTML. */
export type ParagraphFacts = { attributes: Record<string, string>; marker?: string };

/** For mammoth, and the run styles that `runProperties` names. */
export const STYLE_MAP = [
  'u => u',
  'highlight => mark',
  'r.Code => code',
  "r.Monospace => span[style='font-family:monospace']",
  "r.Coloured => span[style='color:red']",
];

const NAMED =
  /^(?:heading\d|title|subtitle|tocheading|(?:intense)?quote|blocktext|quotations|(?:image|table)?caption|toc\d)$/;
const CODE =
  /^(?:(?:source|html|inline)?code(?:block|char)?|sourcetext|verbatim(?:char)?|(?:html)?preformatted(?:text)?)$/;
const ALIGNMENTS = new Map(Object.entries({ center: 'center', right: 'right', end: 'right', both: 'justify' }));
const TWIPS_PER_POINT = 20;

const valueIn = (properties: Properties, name: string): string | undefined => properties.get(name)?.attribs['w:val'];
export const isCodeStyle = ({ names }: WordStyle): boolean => names.some((name) => CODE.test(name));
export const fontIn = (run: Properties): string => run.get('w:rFonts')?.attribs['w:ascii'] ?? '';

/** The style that makes a paragraph a heading, quotation or the like, whose look is then the site's to give. */
export function roleOf({ names, paragraph }: WordStyle): string | undefined {
  const outline = valueIn(paragraph, 'w:outlineLvl') ?? '';
  return (
    names.find((name) => NAMED.test(name)) ?? (/^[0-8]$/.test(outline) ? `heading${Number(outline) + 1}` : undefined)
  );
}

export function paragraphFacts(style: WordStyle, own: Properties, numbered: Numbered | undefined): ParagraphFacts {
  const property = (name: string): Element | undefined => own.get(name) ?? style.paragraph.get(name);
  const role = roleOf(style);
  const align = ALIGNMENTS.get((role ? own.get('w:jc') : property('w:jc'))?.attribs['w:val'] ?? '');
  const css = align ? [`text-align:${align}`] : [];
  if (numbered) {
    const { list, level, format, indent } = numbered;
    const twips = [own.get('w:ind'), indent]
      .map((one) => one?.attribs['w:left'] ?? one?.attribs['w:start'])
      .find(Boolean);
    css.push(`mso-list:l${list} level${level}`, `mso-level-number-format:${format.slice(0, 30)}`);
    if (twips) css.push(`margin-left:${Number(twips) / TWIPS_PER_POINT}pt`);
  }
  const attributes = {
    class: `Mso${(role ?? 'normal').replace(/^./, (first) => first.toUpperCase())}`,
    style: css.join(';'),
    ...(isOn(property('w:bidi')) && { dir: 'rtl' }),
  };
  const isBox = /^[☐☑☒]$/.test(numbered?.marker ?? '');
  return { attributes, marker: numbered?.format === 'bullet' && !isBox ? '•' : numbered?.marker };
}

export function runProperties(run: Properties, isCode: boolean): Element {
  const [ink = '', ground = ''] = [valueIn(run, 'w:color'), run.get('w:shd')?.attribs['w:fill']];
  const highlight = valueIn(run, 'w:highlight') ?? 'none';
  const look = isCode ? 'Code' : isMonospace(fontIn(run)) ? 'Monospace' : isChosenInk(ink.toLowerCase()) && 'Coloured';
  const values = {
    'w:rStyle': look,
    'w:b': isOn(run.get('w:b')) && '1',
    'w:i': isOn(run.get('w:i')) && '1',
    'w:u': isOn(run.get('w:u')) && 'single',
    'w:strike': (isOn(run.get('w:strike')) || isOn(run.get('w:dstrike'))) && '1',
    'w:vertAlign': /^su(?:per|b)script$/.exec(valueIn(run, 'w:vertAlign') ?? '')?.[0],
    'w:highlight': (isHighlight(highlight) || isHighlight(ground.toLowerCase())) && 'yellow',
  };
  return element(
    'w:rPr',
    {},
    ...Object.entries(values).flatMap(([name, value]) => (value ? element(name, { 'w:val': value }) : [])),
  );
}
