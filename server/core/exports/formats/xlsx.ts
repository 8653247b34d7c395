// Written directly, with inline strings, so that each page is zipped and forgotten: a table of shared strings would
// grow with the export.
import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { UserError } from '#server/platform/user-error.ts';
import { isTimeColumn, siteClock, textOf, withZoneColumn, ZONE_COLUMN, type Sheet } from './sheet.ts';

/** A worksheet's rows, less the heading. */
export const SHEET_ROWS = 1_048_575;

const DAY = 86_400_000;
const DAYS_FROM_1900_TO_1970 = 25_569;
const STYLE = { heading: 1, time: 2, text: 3 } as const;
const WIDTHS: Record<string, number> = {
  status: 12,
  consent: 10,
  email: 32,
  event_title: 32,
  company: 28,
  message: 60,
};
const USUAL_WIDTH = 21;

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const OPEN_XML = 'http://schemas.openxmlformats.org';
const SPREADSHEET = `${OPEN_XML}/spreadsheetml/2006/main`;
const RELATION = `${OPEN_XML}/officeDocument/2006/relationships`;
const PART_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

export function refuseTooManyRows(rows: number): void {
  if (rows <= SHEET_ROWS) return;
  throw new UserError(
    'There are more rows than the 1,048,576 of an Excel sheet. Narrow them with --since, or use CSV.',
  );
}

function relationships(targets: Record<string, string>): string {
  const entries = Object.entries(targets).map(
    ([type, target]) => `<Relationship Id="${type}" Type="${RELATION}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${entries.join('')}</Relationships>`;
}

function fixedParts(sheetName: string): Record<string, string> {
  const font = '<sz val="11"/><name val="Calibri"/>';
  return {
    '[Content_Types].xml': `<Types xmlns="${OPEN_XML}/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Default Extension="xml" ContentType="application/xml"/>
      <Override PartName="/xl/workbook.xml" ContentType="${PART_TYPE}.sheet.main+xml"/>
      <Override PartName="/xl/styles.xml" ContentType="${PART_TYPE}.styles+xml"/>
      <Override PartName="/xl/worksheets/sheet1.xml" ContentType="${PART_TYPE}.worksheet+xml"/>
    </Types>`,
    '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
    'xl/_rels/workbook.xml.rels': relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    'xl/workbook.xml': `<workbook xmlns="${SPREADSHEET}" xmlns:r="${RELATION}">
      <bookViews><workbookView/></bookViews>
      <sheets><sheet name="${sheetName}" sheetId="1" r:id="worksheet"/></sheets>
    </workbook>`,
    // quotePrefix keeps a cell text even after someone edits it.
    'xl/styles.xml': `<styleSheet xmlns="${SPREADSHEET}">
      <numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd hh:mm:ss"/></numFmts>
      <fonts count="2"><font>${font}</font><font><b/>${font}</font></fonts>
      <fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
      <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
      <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
      <cellXfs count="4">
        <xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
        <xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>
        <xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
        <xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0" quotePrefix="1"/>
      </cellXfs>
      <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
    </styleSheet>`,
  };
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
// Markup; what XML cannot hold; and an underscore that would itself be read as the start of an _xHHHH_ escape.
// oxlint-disable-next-line no-control-regex -- finding them is the point
const NEEDS_ESCAPE = /[&<>\0-\x08\x0B-\x1F\uFFFE\uFFFF]|_(?=x[0-9A-Fa-f]{4}_)/g;

function textCell(reference: string, text: string, style: number): string {
  const escaped = text.replace(
    NEEDS_ESCAPE,
    (character) => ENTITIES[character] ?? `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
  return `<c r="${reference}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escaped}</t></is></c>`;
}

/** In whole seconds, and a hair over, because some readers round a fraction of a day down to the second before. */
function serialDate(shown: number): number {
  return (shown - (shown % 1000) + 0.01) / DAY + DAYS_FROM_1900_TO_1970;
}

function columnName(index: number): string {
  return (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

async function* worksheet(sheet: Sheet): AsyncGenerator<string> {
  const clock = siteClock(sheet.timeZone);
  const columns = withZoneColumn(sheet.columns).map((name, index) => ({ name, letter: columnName(index) }));
  const widths = columns.map(
    ({ name }, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${WIDTHS[name] ?? USUAL_WIDTH}" customWidth="1"/>`,
  );
  const headings = columns.map(({ name, letter }) => textCell(`${letter}1`, name, STYLE.heading));
  yield (
    `${DECLARATION}<worksheet xmlns="${SPREADSHEET}"><sheetViews><sheetView workbookViewId="0">` +
    '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>' +
    `<cols>${widths.join('')}</cols><sheetData><row r="1">${headings.join('')}</row>`
  );

  let line = 1;
  for await (const rows of sheet.pages) {
    refuseTooManyRows(line - 1 + rows.length);
    const lines = rows.map((row) => {
      line += 1;
      const cells = columns.map(({ name, letter }) => {
        const text = name === ZONE_COLUMN ? sheet.timeZone : textOf(row[name]);
        if (!text) return '';
        if (!isTimeColumn(name)) return textCell(`${letter}${line}`, text, STYLE.text);
        return `<c r="${letter}${line}" s="${STYLE.time}"><v>${serialDate(clock.shown(text))}</v></c>`;
      });
      return `<row r="${line}">${cells.join('')}</row>`;
    });
    yield lines.join('');
  }
  yield '</sheetData></worksheet>';
}

export function writeXlsx(sheet: Sheet): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const fail = (error: Error): void => void output.destroy(error);
  zip.on('error', fail);
  for (const [name, xml] of Object.entries(fixedParts(sheet.name))) zip.addBuffer(Buffer.from(DECLARATION + xml), name);
  const rows = Readable.from(worksheet(sheet), { objectMode: false }).on('error', fail);
  zip.addReadStream(rows, 'xl/worksheets/sheet1.xml');
  zip.end();
  return output;
}
