// Word's named styles, each of which may be based on another. Mammoth reads only their names.
import { isTag, type Element } from 'domhandler';
import { child, children, valueOf } from './xml.ts';

/** Formatting by the name of its element, such as `w:b`. */
export type Properties = ReadonlyMap<string, Element>;
/** `names` has the style's own first, and then those that it is based on. */
export type WordStyle = { names: string[]; paragraph: Properties; run: Properties };
export type StyleOf = (id: string | undefined) => WordStyle;

const NO_STYLE: WordStyle = { names: [], paragraph: new Map(), run: new Map() };
const LONGEST_CHAIN = 20;
const READ =
  /^w:(?:[biu]|d?strike|vertAlign|highlight|shd|color|rFonts|vanish|webHidden|numPr|jc|ind|bidi|outlineLvl)$/;

export function withOwn(inherited: Properties, own: Element | undefined): Properties {
  const stated = own?.children.filter(isTag).filter(({ name }) => READ.test(name)) ?? [];
  if (stated.length === 0) return inherited;
  return new Map([...inherited, ...stated.map((property): [string, Element] => [property.name, property])]);
}

export function readWordStyles(root: Element | undefined): StyleOf {
  const written = new Map(children(root, 'w:style').map((style) => [style.attribs['w:styleId'], style]));
  const known = new Map<string, WordStyle>();

  function styleOf(id: string | undefined, depth = 0): WordStyle {
    if (id === undefined || depth > LONGEST_CHAIN) return NO_STYLE;
    const found = known.get(id);
    if (found) return found;
    const style = written.get(id);
    const base = styleOf(valueOf(style, 'w:basedOn'), depth + 1);
    // Ids differ with Word's language, and names do not. Some programs write an id with no style.
    const name = (valueOf(style, 'w:name') ?? id).slice(0, 100).replace(/[ -]/g, '').toLowerCase();
    const resolved = {
      names: [name, ...base.names.slice(0, LONGEST_CHAIN)],
      paragraph: withOwn(base.paragraph, child(style, 'w:pPr')),
      run: withOwn(base.run, child(style, 'w:rPr')),
    };
    known.set(id, resolved);
    return resolved;
  }
  return (id) => styleOf(id);
}
