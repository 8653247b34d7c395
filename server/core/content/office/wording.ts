// What the writer is told, in the same words for pasted HTML and for a Word file.
import { quoted } from '../problem.ts';

const some = (words: string): string => quoted(words.replace(/\s+/g, ' ').trim());
const near = (words: string): string => (words.trim() ? ` near ${some(words)}` : '');

export const NOTES = {
  comment: (words) =>
    `A reviewer's comment, ${some(words)}, is left out. If readers should see it, write it into the text.`,
  deletion: (words) =>
    `${some(words)} is marked as deleted in the tracked changes, so it is left out. To keep it, reject that change.`,
  hidden: (words) => `The hidden text ${some(words)} is left out. To publish it, make it visible.`,
  removedPicture: () =>
    'A picture that is hidden, or marked as deleted, is left out. To publish it, make it visible or reject that change.',
  margin: (words) =>
    `The page header or footer${words.trim() ? ` ${some(words)}` : ''} is left out. If readers need it, move it into the text.`,
  colour: (words) =>
    `Coloured text, such as ${some(words)}, is shown in the site's own colour. If the colour means something, use bold or say it in words.`,
  alignment: (words) =>
    `Centred, right-aligned or justified text, such as ${some(words)}, is shown aligned to the left. To set it apart, make it a heading or a quotation.`,
  outline: (marker) =>
    `List numbers such as ${some(marker)} are shown with their last part only. If the text refers to them, type the numbers by hand.`,
  missingFootnote: (mark) =>
    `The footnote ${some(mark)} came without its text, so only its mark is shown. Copy the whole document, or publish the file.`,
  cropped: (words) =>
    `A cropped picture${near(words)} is shown whole, with the parts that were cut off. Crop the picture's own file, and insert it again.`,
  styles: () =>
    'The style sheet is too involved to be read in full, so some emphasis may be missing and some hidden text may show. Look at a preview, or remove the style sheet.',
  chart: (words) => `A chart${near(words)} is left out. Save it as a picture, and insert that in its place.`,
  diagram: (words) =>
    `A SmartArt diagram${near(words)} is left out. Save it as a picture, and insert that in its place.`,
  shape: (words) => `A drawn shape${near(words)} is left out. Save it as a picture, and insert that in its place.`,
  equation: (words) => `The equation ${some(words)} is left out. Type it as ordinary text, or insert a picture of it.`,
  embedded: (words) =>
    `A file or video that is embedded${near(words)} is left out, but for any picture of it. Copy its content into the text, or link to it.`,
  pictureFormat: (words) =>
    `A picture${near(words)} is left out, since it is in a format that cannot be read, such as EMF, WMF or TIFF. Save it as a PNG or JPEG, and insert it again.`,
  linkedPicture: (words) =>
    `A picture${near(words)} is left out, since the document only links to it. Insert it again with Insert, Pictures, and not with Link to File.`,
  symbol: (words) => `A special symbol${near(words)} is left out. Type an ordinary character in its place.`,
  unknown: (words) => `${some(words)} is in a part of the document that cannot be read. Type it as ordinary text.`,
} satisfies Record<string, (words: string) => string>;

export type NoteKind = keyof typeof NOTES;
