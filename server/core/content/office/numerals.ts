/** As the `type` of an HTML list. */
export type ListType = '1' | 'a' | 'A' | 'i' | 'I';

const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const LETTERS = 26;
const MOST_SPELT = 3999;

/** As Word counts: after z come aa, bb and cc. */
export function numeral(number: number, type: ListType): string {
  if (type === '1' || number < 1 || number > MOST_SPELT) return String(number);
  let text = '';
  if (type === 'a' || type === 'A') {
    text = String.fromCharCode(97 + ((number - 1) % LETTERS)).repeat(Math.ceil(number / LETTERS));
  } else {
    let left = number;
    for (const [letters, value] of ROMAN) {
      text += letters.repeat(Math.floor(left / value));
      left %= value;
    }
  }
  return type === type.toLowerCase() ? text : text.toUpperCase();
}

/** Nothing, if the text is no numeral of that type. */
export function numberIn(text: string, type: ListType): number | undefined {
  if (type === '1') return /^\d+$/.test(text) ? Number(text) : undefined;
  if (!/^[a-z]+$/i.test(text)) return undefined;
  let rest = text.toLowerCase();
  let number = 0;
  if (type === 'a' || type === 'A') number = (rest.length - 1) * LETTERS + rest.charCodeAt(0) - 96;
  else {
    for (const [letters, value] of ROMAN) {
      for (; rest.startsWith(letters); rest = rest.slice(letters.length)) number += value;
    }
  }
  return numeral(number, type) === text ? number : undefined;
}
