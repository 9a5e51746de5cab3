import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../fixtures/transcripts/', import.meta.url);

/** Every recorded line, with the placeholders of tokens standing in for the tokens themselves. */
export const TRANSCRIPTS = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.txt'))
  .map((file) => ({
    name: file.replace('.txt', ''),
    steps: [...readFileSync(new URL(file, FOLDER), 'utf8').matchAll(/^([A-D])([<>]) ?(.*)$/gm)].map(
      ([, who, arrow, line]) => ({
        who,
        isSent: arrow === '>',
        line: line.replaceAll('<SP>', ' ').replaceAll('<CR>', '\r'),
      }),
    ),
  }));
