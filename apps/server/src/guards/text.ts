import type { ServerInfo } from 'foilmaker-protocol/rooms';

export const MAX_LENGTH: ServerInfo['maxLength'] = {
  guestName: 24,
  accountName: 64,
  password: 256,
  chat: 300,
};

// Controls, line breaks, halves of surrogate pairs, and overrides that reverse the text after them.
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** What is wrong with a line of text, worded to follow its name; undefined if nothing is. */
export function textFault(text: string, maxLength: number): string | undefined {
  if (!VISIBLE.test(text)) return 'cannot be empty';
  if (text.length > maxLength && [...text].length > maxLength) {
    return `can have at most ${maxLength} characters`;
  }
  if (UNSAFE.test(text)) return 'cannot hold line breaks or control characters';
  if (text !== text.trim()) return 'cannot begin or end with a space';
  return undefined;
}

/** Names that read alike have the same key. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase();
}
