// Reads CSS as far as it bears on meaning.
import { CssSyntaxError, parse, type ChildNode } from 'postcss';

/** Values are in lower case. */
export type Style = Readonly<Record<string, string>>;
export type Declarations = { normal: Style; important: Style };
export type Rule = Declarations & { selector: string };

const MEANINGFUL =
  /^(?:font(?:-weight|-style|-family|-size)?|text-(?:decoration(?:-line)?|align|indent)|vertical-align|color|background(?:-color)?|display|visibility|overflow|width|margin(?:-left)?|list-style(?:-type)?|content|mso-(?:list|hide|element|ignore|highlight|special-character|level-number-format))$/;
const DECLARATION = /(?:[^;"'(]+|"[^"]*"|'[^']*'|\([^()]*\)|["'(])+/g;
const PIXELS_PER_UNIT = new Map(Object.entries({ '': 1, px: 1, pt: 4 / 3, pc: 16, in: 96, cm: 37.8, mm: 3.78 }));
const LONGEST_VALUE = 300;
const MOST_BROKEN_RULES = 500;

export function pixels(length: string | undefined): number | undefined {
  const [, amount, unit = ''] = /^(-?(?:\d+(?:\.\d+)?|\.\d+))([a-z]*)$/.exec(length ?? '') ?? [];
  const factor = PIXELS_PER_UNIT.get(unit);
  return amount === undefined || factor === undefined ? undefined : Number(amount) * factor;
}

function longhands(property: string, value: string): Style {
  switch (property) {
    case 'font': {
      const [, before = '', size, family] = /^(.*?)([\d.]+(?:p[tx]|r?em|%))\S* (.+)$/.exec(value) ?? [];
      if (!size || !family) return {};
      return {
        'font-weight': /bold|[1-9]00/.exec(before)?.[0] ?? 'normal',
        'font-style': /italic|oblique/.exec(before)?.[0] ?? 'normal',
        'font-size': size,
        'font-family': family,
      };
    }
    case 'margin': {
      const sides = value.split(' ');
      return { 'margin-left': sides[3] ?? sides[1] ?? value };
    }
    case 'background':
    case 'mso-highlight':
      return { 'background-color': value };
    case 'text-decoration-line':
      return { 'text-decoration': value };
    case 'list-style':
      return { 'list-style-type': value };
    default:
      return { [property]: value };
  }
}

function declarations(written: string[]): Declarations {
  const read = { normal: {}, important: {} };
  for (const declaration of written) {
    const colon = declaration.indexOf(':');
    const property = declaration.slice(0, colon).trim().toLowerCase();
    if (colon < 0 || !MEANINGFUL.test(property)) continue;
    const text = declaration.slice(colon + 1, colon + LONGEST_VALUE);
    const [value = '', flag] = text.replace(/\s+/g, ' ').toLowerCase().split('!');
    // Word marks the look from before a tracked change with !msorm.
    if (flag === undefined) Object.assign(read.normal, longhands(property, value.trim()));
    else if (flag.trim() === 'important') Object.assign(read.important, longhands(property, value.trim()));
  }
  return read;
}

export function readStyleAttribute(text: string): Declarations {
  return declarations(text.match(DECLARATION) ?? []);
}

function parsed(css: string): ChildNode[] | undefined {
  try {
    // Or postcss would open the file that a sourceMappingURL comment names.
    return parse(css, { map: false }).nodes;
  } catch (error) {
    if (error instanceof CssSyntaxError) return undefined;
    throw error;
  }
}

/** A browser skips only the rule that it cannot read. */
function parsedRuleByRule(css: string): ChildNode[] {
  let broken = 0;
  return css.split('}').flatMap((rule) => {
    const nodes = broken < MOST_BROKEN_RULES ? parsed(`${rule}}`) : undefined;
    if (!nodes) broken++;
    return nodes ?? [];
  });
}

function rulesOf(node: ChildNode): Rule[] {
  if (node.type !== 'rule' && node.type !== 'atrule') return [];
  const children = node.nodes ?? [];
  if (node.type === 'atrule' && node.name !== 'list') {
    const isForScreens = node.name === 'media' && /^(?:only )?(?:screen|all)$/i.test(node.params);
    return isForScreens ? children.filter(({ type }) => type === 'rule').flatMap(rulesOf) : [];
  }
  const read = declarations(
    children.flatMap((one) =>
      one.type === 'decl' ? `${one.prop}:${one.value}${one.important ? '!important' : ''}` : [],
    ),
  );
  if (Object.keys({ ...read.normal, ...read.important }).length === 0) return [];
  const selectors = node.type === 'rule' ? node.selectors : [`@list ${node.params}`];
  return selectors.map((selector) => ({ selector, ...read }));
}

/** Word's rules for numbering come back too, with selectors such as `@list l0:level1`. */
export function readStyleSheet(text: string): Rule[] {
  const css = text.replace(/<!--|-->/g, '');
  return (parsed(css) ?? parsedRuleByRule(css)).flatMap(rulesOf);
}
