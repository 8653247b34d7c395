// Works out which declarations apply to each element. Inheritance is left to those who read them.
import { compile, type Options } from 'css-select';
import { isTag, type AnyNode, type Document, type Element } from 'domhandler';
import * as domutils from 'domutils';
import type { AddNote } from '../text/tree.ts';
import { readStyleAttribute, readStyleSheet, type Declarations, type Rule, type Style } from './css.ts';
import { eachElement } from './nodes.ts';
import { NOTES } from './wording.ts';

export type Styles = {
  of: (node: Element) => Style;
  /** For the rules that match no element, in which Word and Docs say how a list is numbered. */
  ofSelector: (selector: string) => Style;
};

type Matcher = Rule & { rank: number; matches: (node: Element) => boolean };

const NO_STYLE: Style = {};
const LONGEST_SELECTOR = 200;
const MOST_RULES = 10_000;
/** Rules times elements has no bound of its own. A real export takes a few steps for each element. */
const MOST_STEPS = 500_000;

class OutOfSteps extends Error {}

function specificity(selector: string): number {
  const count = (pattern: RegExp): number => selector.match(pattern)?.length ?? 0;
  return count(/#/g) * 10_000 + count(/[.[:]/g) * 100 + count(/(?:^|[\s>+~])[a-z]/gi);
}

/** An id, class or tag that an element must have to match, so that it is tried against few rules. */
function keyOf(selector: string): string {
  const last = selector.split(/[\s>+~]/).at(-1) ?? '';
  if (/[([\\]/.test(selector)) return '*';
  return (/[#.][^#.:]+/.exec(last) ?? /^[\w-]+/.exec(last))?.[0].toLowerCase() ?? '*';
}

function keysOf({ name, attribs }: Element): Set<string> {
  const classes = attribs.class?.split(/\s+/).map((one) => `.${one}`) ?? [];
  return new Set(['*', name, `#${attribs.id ?? ''}`, ...classes].map((key) => key.toLowerCase()));
}

function matcherOf(rules: Rule[]): (node: Element) => Rule[] {
  let steps = 0;
  function spend(count: number): void {
    if ((steps += count) > MOST_STEPS) throw new OutOfSteps();
  }
  const counted =
    <T>(step: (node: AnyNode) => T) =>
    (node: AnyNode): T => {
      const reached = step(node);
      spend(Array.isArray(reached) ? reached.length : 1);
      return reached;
    };
  const adapter: Options<AnyNode, Element>['adapter'] = {
    ...domutils,
    isTag,
    getParent: counted(domutils.getParent),
    getChildren: counted(domutils.getChildren),
    getSiblings: counted(domutils.getSiblings),
    prevElementSibling: counted(domutils.prevElementSibling),
    getAttributeValue: (node, name) => {
      spend((node.attribs[name]?.length ?? 0) / 50);
      return node.attribs[name];
    },
  };

  const byKey = new Map<string, Matcher[]>();
  for (const [order, rule] of rules.entries()) {
    if (rule.selector.length > LONGEST_SELECTOR || /^@|::|:(?:before|after|i?contains)/.test(rule.selector)) continue;
    try {
      // Word writes no doctype, and so its class names match in either case.
      const matches = compile<AnyNode, Element>(rule.selector, { adapter, quirksMode: true });
      const key = keyOf(rule.selector);
      const others = byKey.get(key) ?? [];
      others.push({ ...rule, matches, rank: specificity(rule.selector) * rules.length + order });
      byKey.set(key, others);
    } catch {
      // A browser, too, passes over a selector that it does not know.
    }
  }
  return (node) => {
    const candidates = [...keysOf(node)].flatMap((key) => byKey.get(key) ?? []);
    spend(candidates.length);
    return candidates.filter(({ matches }) => matches(node)).sort((a, b) => a.rank - b.rank);
  };
}

export function readStyles(document: Document, sheets: Element[], note: AddNote): Styles {
  const forScreens = sheets.filter(({ attribs }) => attribs.media !== 'print');
  const written = readStyleSheet(domutils.textContent(forScreens));
  if (written.length > MOST_RULES) note(forScreens[0] ?? document, NOTES.styles());
  const rules = written.slice(0, MOST_RULES);
  let rulesFor = rules.length > 0 ? matcherOf(rules) : undefined;
  function fromSheets(node: Element): Declarations[] {
    try {
      return rulesFor?.(node) ?? [];
    } catch (error) {
      if (!(error instanceof OutOfSteps)) throw error;
      note(node, NOTES.styles());
      rulesFor = undefined;
      return [];
    }
  }

  // Docs repeats the same few hundred characters on every span.
  const attributes = new Map<string, Declarations>();
  const styles = new Map<Element, Style>();
  eachElement(document, (node) => {
    const applying = fromSheets(node);
    const { style: text } = node.attribs;
    if (text) {
      const read = attributes.get(text) ?? readStyleAttribute(text);
      attributes.set(text, read);
      applying.push(read);
    }
    if (applying.length === 0) return;
    const style = {};
    for (const { normal } of applying) Object.assign(style, normal);
    for (const { important } of applying) Object.assign(style, important);
    styles.set(node, style);
  });

  const spelling = (selector: string): string => selector.replace(/\s/g, '').toLowerCase();
  const bySelector = new Map(rules.map(({ selector, normal }) => [spelling(selector), normal]));
  return {
    of: (node) => styles.get(node) ?? NO_STYLE,
    ofSelector: (selector) => bySelector.get(spelling(selector)) ?? NO_STYLE,
  };
}
