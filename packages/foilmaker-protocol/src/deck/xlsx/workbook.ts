import { MOST_COLUMNS } from '../limits';
import type { Row } from '../table';
import { walkXml, type XmlElement } from './archive';

export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

type Files = ReadonlyMap<string, string>;

const MOST_SHEETS = 20;
/** Longer than any card, yet short enough that one shared text in every cell stays cheap. */
const LONGEST_CELL = 1000;
const DAY = 86_400_000;

/** Text that is shown, rather than a phonetic guide above it. */
function isShownText({ name, parent }: XmlElement): boolean {
  return name === 't' && parent !== 'rPh';
}

function plainText(text: string): string {
  return text
    .slice(0, LONGEST_CELL)
    .replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

function readSharedTexts(files: Files): string[] {
  const texts: string[] = [];
  let text = '';
  walkXml(files.get('xl/sharedStrings.xml'), (element) => {
    if (isShownText(element)) text += element.text;
    if (element.name !== 'si') return;
    texts.push(plainText(text));
    text = '';
  });
  return texts;
}

/** For each cell style, whether it shows a number as a date. */
function readDateStyles(files: Files): boolean[] {
  const dateFormats = new Set(['14', '15', '16', '17', '22']);
  const styles: boolean[] = [];
  walkXml(files.get('xl/styles.xml'), ({ name, parent, attributes }) => {
    const { numFmtId = '', formatCode = '' } = attributes;
    if (name === 'numFmt' && /dd|yy|mmm/i.test(formatCode)) dateFormats.add(numFmtId);
    if (name === 'xf' && parent === 'cellXfs') styles.push(dateFormats.has(numFmtId));
  });
  return styles;
}

function columnOf(reference: string): number {
  const letters = /^[A-Z]*/.exec(reference)![0];
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function readRows(
  xml: string | undefined,
  show: (cell: XmlElement, value: string) => string,
): Row[] {
  const rows: Row[] = [];
  let cells: string[] = [];
  let value = '';
  let line = 0;
  walkXml(xml, (element) => {
    const { r: reference } = element.attributes;
    if (element.name === 'v' || isShownText(element)) value += element.text;
    else if (element.name === 'c') {
      const column = reference ? columnOf(reference) : cells.length;
      if (column < MOST_COLUMNS) cells[column] = value && show(element, value);
      value = '';
    } else if (element.name === 'row') {
      line = Number(reference) || line + 1;
      if (cells.some((cell) => cell.trim())) {
        rows.push({ line, cells: Array.from(cells, (cell) => cell ?? '') });
      }
      cells = [];
    }
  });
  return rows;
}

/** The visible sheets, in the order of their tabs. */
export function readSheets(files: Files): Sheet[] {
  const paths = new Map<string | undefined, string>();
  walkXml(files.get('xl/_rels/workbook.xml.rels'), ({ attributes: { Id, Target = '' } }) => {
    paths.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`);
  });
  const tabs = new Map<string, string>();
  let epoch = Date.UTC(1899, 11, 30);
  walkXml(files.get('xl/workbook.xml'), ({ name, attributes }) => {
    if (/^(1|true)$/.test(attributes.date1904 ?? '')) epoch = Date.UTC(1904, 0, 1);
    if (name !== 'sheet' || /hidden/i.test(attributes.state ?? '')) return;
    const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
    tabs.set(paths.get(id) ?? '', attributes.name ?? '');
  });

  const sharedTexts = readSharedTexts(files);
  const dateStyles = readDateStyles(files);
  const show = ({ attributes: { t: type = 'n', s: style } }: XmlElement, value: string): string => {
    if (type === 's') return sharedTexts[Number(value)] ?? '';
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    if (type === 'e') return '';
    if (type !== 'n') return plainText(value);
    const date = dateStyles[Number(style)] && new Date(epoch + Number(value) * DAY).toJSON();
    // A spreadsheet shows 15 digits, and stores 17.
    return date ? date.slice(0, 10) : String(Number(Number(value).toPrecision(15)));
  };
  return [...tabs]
    .slice(0, MOST_SHEETS)
    .map(([path, name]) => ({ name, rows: readRows(files.get(path), show) }));
}
