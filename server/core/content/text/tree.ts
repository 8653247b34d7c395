import { Element, isTag, Text, type AnyNode, type ChildNode, type ParentNode } from 'domhandler';

/** Tells the writer that something at this node will not appear as written. Call it before the node is changed. */
export type AddNote = (at: AnyNode, message: string) => void;

/** Sets all of a node's children at once: moving them one by one takes time for each sibling. */
export function setChildren(parent: ParentNode, children: ChildNode[]): void {
  parent.children = children;
  for (const [index, child] of children.entries()) {
    child.parent = parent;
    child.prev = children[index - 1] ?? null;
    child.next = children[index + 1] ?? null;
  }
}

export function element(
  name: string,
  attributes: Record<string, string>,
  ...children: (ChildNode | string)[]
): Element {
  const made = new Element(name, attributes);
  setChildren(
    made,
    children.map((child) => (typeof child === 'string' ? new Text(child) : child)),
  );
  return made;
}

/** Puts what `replace` returns in each element's place, innermost first. Nothing leaves the element where it is. */
export function replaceElements(parent: ParentNode, replace: (node: Element) => ChildNode[] | undefined): void {
  let changed = false;
  const children: ChildNode[] = [];
  for (const child of parent.children) {
    if (isTag(child)) replaceElements(child, replace);
    const replacement = isTag(child) ? replace(child) : undefined;
    changed ||= replacement !== undefined;
    if (replacement) for (const node of replacement) children.push(node);
    else children.push(child);
  }
  if (changed) setChildren(parent, children);
}
