// Stands in for lucide's Icon in the server build. See server-icons.ts.
import { Icon, type LucideIconData, type LucideProps } from 'lucide-react';
import { cloneElement, createElement, isValidElement, type ReactElement, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

type Props = LucideProps & { icon: LucideIconData };
type SvgProps = { children?: ReactNode; dangerouslySetInnerHTML?: { __html: string } };

// Icons get their props from our source, never from a visitor, so there are only so many.
const drawn = new WeakMap<object, Map<string, ReactElement>>();

function draw(props: Props): ReactElement {
  const svg: unknown =
    'render' in Icon && typeof Icon.render === 'function'
      ? Reflect.apply(Icon.render, undefined, [props, null])
      : undefined;
  // A release of lucide that is built another way is merely slower.
  if (!isValidElement<SvgProps>(svg)) return createElement(Icon, props);
  return cloneElement(svg, { dangerouslySetInnerHTML: { __html: renderToStaticMarkup(svg.props.children) } }, null);
}

export default function ServerIcon({ icon, ...look }: Props): ReactElement {
  const looks = drawn.get(icon) ?? new Map<string, ReactElement>();
  drawn.set(icon, looks);
  const key = JSON.stringify(look);
  const element = looks.get(key) ?? draw({ icon, ...look });
  looks.set(key, element);
  return element;
}
