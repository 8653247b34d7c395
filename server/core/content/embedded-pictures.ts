// Editors put pictures into the text as data: addresses, many times its length. They are taken out and stored as files.
import { createHash } from 'node:crypto';
import { unescape } from 'node:querystring';

// Where HTML, a Markdown picture or a link definition has its address.
const START = /(?<=\ssrc=["']|\]\(<?|\]: {0,3}<?)data:image\/([a-z]+)[\w.+-]*;base64,/gi;

export type Lifted = { text: string; pictures: Map<string, { bytes: Buffer; address: string }> };

export function liftPictures(written: string): Lifted {
  const pictures: Lifted['pictures'] = new Map();
  const end = /[^\w+/=%-]|$/g;
  let text = '';
  let copied = 0;
  for (const { 0: opening, 1: type = '', index } of written.matchAll(START)) {
    end.lastIndex = index + opening.length;
    const address = written.slice(index, end.exec(written)?.index);
    // One that is wrapped over lines, or goes on in some other way, is left where it is.
    if (
      !/^(?:["')>]| ["']|\s*\n(?![\w+/]{40})|\s*$)/.test(
        written.slice(index + address.length, index + address.length + 60),
      )
    )
      continue;
    const bytes = Buffer.from(unescape(address.slice(opening.length)), 'base64');
    const name = `picture-${createHash('sha256').update(address).digest('hex').slice(0, 8)}.${type.toLowerCase()}`;
    pictures.set(name, { bytes, address });
    text += written.slice(copied, index) + name;
    copied = index + address.length;
  }
  return { text: text + written.slice(copied), pictures };
}

/** Puts back those that turned out to be no picture, as in a sample of code. */
export function putBack({ text, pictures }: Lifted, isPicture: (name: string) => boolean): string {
  return [...pictures].reduce(
    (whole, [name, { address }]) => (isPicture(name) ? whole : whole.replaceAll(name, address)),
    text,
  );
}
