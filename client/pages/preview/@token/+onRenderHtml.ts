import type { PageContextServer } from 'vike/types';
import { onRenderHtml as renderDocument } from '../../+onRenderHtml.tsx';
import type { Data } from './+data.ts';

/** Framed as a page of its section, with that header and footer, and not bare as the other token pages are. */
export const onRenderHtml: typeof renderDocument = (pageContext) => {
  const read = pageContext.data as Data | undefined;
  const pathnameOriginal = read?.state === 'loaded' ? `/${read.value.kind}/preview` : '/preview';
  const urlParsed = { value: { pathnameOriginal } };
  return renderDocument(Object.create(pageContext, { urlParsed }) as PageContextServer);
};
