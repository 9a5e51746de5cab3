import { describeValue, ok, refuse, type Result } from '@parlour/game-kit';
import { findHeader, hasTwoCells, readTable } from '../table';
import { MOST_LINES, refuseCount } from '../limits';
import type { DeckErrorCode, Reading } from '../types';
import { unpackXml } from './archive';
import { readSheets, type Sheet } from './workbook';

export const SAVE_AS_CSV =
  'In your spreadsheet program, choose File, Save As (or Download), then CSV, and use that file.';

function openSheets(bytes: Uint8Array): Result<Sheet[], DeckErrorCode> {
  try {
    const files = unpackXml(bytes);
    if (!files) return refuse('too-large', `This workbook unpacks to too much. ${SAVE_AS_CSV}`);
    if (files.has('xl/workbook.xml')) return ok(readSheets(files));
  } catch {
    // A damaged archive and another program's archive have the same remedy.
  }
  return refuse(
    'invalid-file',
    `This file is damaged, or is not an .xlsx workbook. ${SAVE_AS_CSV}`,
  );
}

/** Reads the first sheet with a header, or else the first with two columns. */
export function readXlsx(bytes: Uint8Array): Result<Reading, DeckErrorCode> {
  const opened = openSheets(bytes);
  if (!opened.ok) return opened;
  const sheets = opened.value.filter(({ rows }) => rows.length > 0);
  const chosen =
    sheets.find(({ rows }) => findHeader(rows)) ??
    sheets.find(({ rows }) => rows.some(hasTwoCells)) ??
    sheets[0];
  const rows = chosen?.rows ?? [];
  if (rows.length > MOST_LINES) return refuseCount(rows.length, 'rows');
  const warnings = sheets
    .filter((sheet) => sheet !== chosen)
    .map(({ name }) => ({
      code: 'skipped-sheet' as const,
      message: `The sheet ${describeValue(name)} was skipped: only ${describeValue(chosen?.name)} was read.`,
    }));
  return ok({ format: 'xlsx', warnings, ...readTable(rows) });
}
