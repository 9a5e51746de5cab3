import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TRANSCRIPTS } from '../../test/transcripts';
import {
  checkField,
  describeStatus,
  formatClientLine,
  formatServerLine,
  parseClientLine,
  parseServerLine,
  splitFields,
  unwrap,
} from '../index';

const SEEDED = { seed: 2016, numRuns: 1000 };
const awkward = fc.string({
  unit: fc.constantFrom('-', '-', 'a', ' ', '\n', '\r', '🦉'),
  maxLength: 4,
});

describe('server lines', () => {
  test('every recorded line is written back as it was read', () => {
    const lines = TRANSCRIPTS.filter(({ name }) => !name.startsWith('quirk-03'))
      .flatMap(({ steps }) => steps.filter((step) => !step.isSent))
      .map((step) => step.line);
    expect(lines.length).toBeGreaterThan(400);
    for (const line of lines) expect(formatServerLine(unwrap(parseServerLine(line)))).toBe(line);
  });

  test.each([
    ['RESPONSE--LOGIN--SUCCESS--A[b]\\^_`yy', { command: 'LOGIN', details: ['A[b]\\^_`yy'] }],
    ['RESPONSE--CREATENEWUSER--SUCCESS--', { status: 'SUCCESS', details: [''] }],
    ['RESPONSE--PLAYERCHOICE--INVALIDGAMETOKEN', { status: 'INVALIDGAMETOKEN', details: [] }],
    ['NEWPARTICIPANT--Mary Ann--40\r\n', { name: 'Mary Ann', score: 40 }],
    [
      'NEWGAMEWORD--Owls--many of them--A parliament',
      { clue: 'Owls--many of them', answer: 'A parliament' },
    ],
    ['ROUNDOPTIONS--A parliament---- ', { options: ['A parliament', '', ' '] }],
    ['ROUNDOPTIONS--A parliament--', { options: ['A parliament', ''] }],
    [
      'ROUNDRESULT--Alice----5--1--0--Bob--You got it right!.--10--0--2',
      {
        players: [
          { name: 'Alice', message: '', score: 5, fooled: 1, fooledBy: 0 },
          { name: 'Bob', message: 'You got it right!.', score: 10, fooled: 0, fooledBy: 2 },
        ],
      },
    ],
    ['GAMEOVER', { type: 'GAMEOVER' }],
  ])('reads %j', (line, message) => {
    expect(unwrap(parseServerLine(line))).toMatchObject(message);
  });

  test.each([
    ['', 'unknown-type'],
    ['gameover--', 'unknown-type'],
    ['RESPONSE--LOGIN--constructor', 'invalid-line'],
    ['NEWPARTICIPANT--Bob--', 'invalid-line'],
    ['NEWPARTICIPANT--Bob--1e3', 'invalid-line'],
    ['NEWGAMEWORD--A clue', 'invalid-line'],
    ['ROUNDOPTIONS', 'invalid-line'],
    ['ROUNDRESULT', 'invalid-line'],
    ['ROUNDRESULT--Alice----5--1--0--Bob----0--0', 'invalid-line'],
    ['GAMEOVER--\nGAMEOVER--', 'invalid-line'],
    [null, 'invalid-line'],
  ])('refuses %j', (line, code) => {
    expect(parseServerLine(line)).toMatchObject({ ok: false, error: { code } });
  });

  test.each(
    `SUCCESS FAILURE INVALIDMESSAGEFORMAT UNEXPECTEDMESSAGETYPE INVALIDUSERNAME INVALIDUSERPASSWORD
    USERALREADYEXISTS UNKNOWNUSER USERALREADYLOGGEDIN USERNOTLOGGEDIN GAMEKEYNOTFOUND INVALIDGAMETOKEN
    USERNOTGAMELEADER NO_CONNECTION_TO_SERVER ERROR_OPENING_NETWORK_CONNECTION`.split(/\s+/),
  )('knows the status %s', (status) => {
    expect(unwrap(parseServerLine(`RESPONSE--LOGIN--${status}--`)).status).toBe(status);
    expect(describeStatus(status)).toMatch(/^[A-Z][a-z].*\.$/);
  });

  test('no text can shift or forge a field', () => {
    fc.assert(
      fc.property(fc.array(awkward, { minLength: 1, maxLength: 3 }), (options) => {
        const message = { type: 'ROUNDOPTIONS', options };
        const write = () => formatServerLine(message);
        if (options.every((option) => checkField(option).ok)) {
          expect(unwrap(parseServerLine(write()))).toEqual(message);
        } else expect(write).toThrow(expect.objectContaining({ code: 'invalid-text' }));
      }),
      SEEDED,
    );
  });
});

describe('client lines', () => {
  test.each([
    ['CREATENEWUSER--Mary Ann--two words', { name: 'Mary Ann', password: 'two words' }],
    ['LOGIN--Gus---pw-', { name: 'Gus', password: '-pw-' }],
    ['LOGIN----pw', { name: '', password: 'pw' }],
    ['STARTNEWGAME--token', { session: 'token' }],
    ['JOINGAME--token--abc', { session: 'token', game: 'abc' }],
    ['ALLPARTICIPANTSHAVEJOINED--token--abc', { session: 'token', game: 'abc' }],
    [
      'PLAYERSUGGESTION--token--abc-- A wisdom ',
      { session: 'token', game: 'abc', text: ' A wisdom ' },
    ],
    ['PLAYERCHOICE--token--abc---ish', { session: 'token', game: 'abc', text: '-ish' }],
    ['LOGOUT--', {}],
  ])('reads and writes %j', (line, fields) => {
    const message = { type: line.split('--')[0], ...fields };
    expect(unwrap(parseClientLine(line))).toEqual(message);
    expect(formatClientLine(message)).toBe(line);
  });

  test('a line is refused exactly where the original found its format invalid', () => {
    const exchanges = TRANSCRIPTS.flatMap(({ steps }) =>
      steps.flatMap((step, index) => {
        const reply = steps[index + 1];
        const isAnswered = step.isSent && reply?.who === step.who && /^RESPONSE/.test(reply.line);
        return isAnswered ? [[step.line, reply.line]] : [];
      }),
    );
    const refused = exchanges.filter(([request]) => !parseClientLine(request).ok);
    expect(refused).toEqual(
      exchanges.filter(([, reply]) => reply.includes('INVALIDMESSAGEFORMAT')),
    );
    expect(refused).toHaveLength(9);
    for (const [request, reply] of refused) {
      expect(unwrap(parseServerLine(reply)).details).toEqual(splitFields(request));
    }
  });

  test('surplus fields are ignored', () => {
    expect(unwrap(parseClientLine('PLAYERSUGGESTION--s--g--well--known\r')).text).toBe('well');
  });

  test.each(['', 'login--Bob--secret', 'constructor--secret', 'secret', 'LOGIN--secret'])(
    'refuses %j without repeating it',
    (line) => {
      const result = parseClientLine(line);
      expect(result.ok).toBe(false);
      expect(result.error.message).not.toContain('secret');
    },
  );

  test.each(['well--known', 'owl-', 'x\nLOGOUT--', 'x\r', '', undefined])(
    'will not suggest %j',
    (text) => {
      expect(() =>
        formatClientLine({ type: 'PLAYERSUGGESTION', session: 's', game: 'g', text }),
      ).toThrow(expect.objectContaining({ code: 'invalid-text' }));
    },
  );

  test('whatever is written is read back the same', () => {
    fc.assert(
      fc.property(awkward, awkward, (name, password) => {
        const message = { type: 'LOGIN', name, password };
        let line;
        try {
          line = formatClientLine(message);
        } catch {
          return fc.pre(false);
        }
        expect(unwrap(parseClientLine(line))).toEqual(message);
      }),
      SEEDED,
    );
  });
});
