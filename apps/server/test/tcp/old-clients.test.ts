import { unwrap } from 'foilmaker-protocol';
import type { RoomGame } from 'foilmaker-protocol/game';
import { connect } from 'foilmaker-protocol/node';
import { expect, test } from 'vitest';
import { account, until } from '../clients';
import { startTestServer } from '../server';
import {
  begin,
  CARD,
  gather,
  hear,
  logIn,
  optionsIn,
  startOwlServer,
  temporaryFile,
} from './classic-client';

test('the line after a result comes later, and alone', async () => {
  const [ann] = await begin(await startOwlServer(), ['Ann']);
  ann.suggest('A hoot');
  await ann.next();
  const chosenAt = performance.now();
  ann.choose('A hoot');
  expect(await ann.next()).toMatch(/^ROUNDRESULT/);
  expect(await ann.next()).toBe('GAMEOVER--');
  expect(performance.now() - chosenAt).toBeGreaterThan(150);
});

test('a browser and a TCP client share a room, and no text can shift a field', async () => {
  const deck = temporaryFile('WordleDeck', ['Owls--many of them- : semi-owl']);
  const server = await startTestServer({ deck });
  const [ann, ben] = await gather(server, ['Ann', 'Mary-Ben']);
  const browser = await account<RoomGame>(server, 'Eve--9-');
  unwrap(await browser.join(ann.key));
  expect(await ann.next()).toBe('NEWPARTICIPANT--Eve  9 --0');
  ann.launch();
  expect(await hear([ann, ben])).toBe('NEWGAMEWORD--Owls  many of them --semi owl');

  await until(browser, ({ current }) => current?.view);
  unwrap(await browser.move({ type: 'suggest', text: 'x--GAMEOVER-' }));
  ann.suggest('a b');
  ben.suggest('a-b');
  expect(optionsIn(await hear([ann, ben]))).toEqual(['a b', 'a_b', 'semi owl', 'x  GAMEOVER ']);
  const { options } = await until(
    browser,
    ({ current }) => current?.view?.phase === 'choosing' && current.view,
  );
  expect(options.map(({ text }) => text).sort()).toEqual([
    'a b',
    'a-b',
    'semi-owl',
    'x--GAMEOVER-',
  ]);

  ann.choose('a_b');
  ben.choose('semi owl');
  unwrap(
    await browser.move({ type: 'choose', option: options.find(({ text }) => text === 'a b').id }),
  );
  expect((await hear([ann, ben])).split('--')).toEqual([
    'ROUNDRESULT',
    ...['Ann', 'You were fooled by Mary Ben.You fooled Eve  9 .', '5', '1', '1'],
    ...['Mary Ben', 'You got it right!.You fooled Ann.', '15', '1', '0'],
    ...['Eve  9 ', 'You were fooled by Ann.', '0', '0', '1'],
  ]);
});

test('a guest hears nothing of chat, arrivals or settings, and a kick as the end of the game', async () => {
  const server = await startOwlServer();
  const host = await account<RoomGame>(server, 'Host');
  const { code } = unwrap(await host.create('foilmaker', { settings: { rules: 'classic' } })).room;
  const [ann, ben] = [await logIn(server, 'Ann'), await logIn(server, 'Ben')];
  await ann.join(code);
  await ben.join(code);
  unwrap(await host.chat('Welcome'));
  unwrap(await host.configure({ rounds: 1 }));
  unwrap(await host.start());
  expect(await hear([ann, ben])).toBe(CARD);
  unwrap(await host.kick(host.state.current.room.members.find(({ name }) => name === 'Ben').id));
  expect([await ann.unread(), await ben.unread()]).toEqual([[], ['GAMEOVER--']]);
  unwrap(await host.reopen());
  expect(await ann.next()).toBe('GAMEOVER--');
});

test('a party room does not exist for a TCP client', async () => {
  const server = await startOwlServer();
  const { code } = unwrap(await (await account(server, 'Host')).create('foilmaker')).room;
  expect(await (await logIn(server, 'Ann')).join(code)).toMatch(/GAMEKEYNOTFOUND/);
});

test('a class of 60 behind one address plays with the default limits', async () => {
  const server = await startOwlServer(1, { maxMessagesPerSecond: 20 });
  const clients = await Promise.all(
    Array.from({ length: 60 }, async (_, index) => {
      const client = unwrap(await connect({ port: server.tcpPort, requestTimeoutMs: Infinity }));
      unwrap(await client.register(`Pupil ${index}`, 'pw'));
      expect((await client.login(`Pupil ${index}`, 'typo')).error.code).toBe('invalid-password');
      unwrap(await client.login(`Pupil ${index}`, 'pw'));
      return client;
    }),
  );
  const key = unwrap(await clients[0].startGame());
  await Promise.all(clients.slice(1).map(async (client) => unwrap(await client.joinGame(key))));
  clients[0].launch();
  const scores = clients.map(async (client, index) => {
    let best;
    for await (const message of client.messages()) {
      if (message.type === 'NEWGAMEWORD') unwrap(client.suggest(`Lie ${index}`));
      if (message.type === 'ROUNDOPTIONS') unwrap(client.choose('Lie 0'));
      if (message.type === 'ROUNDRESULT') best = message.players[0].score;
    }
    client.close();
    return best;
  });
  expect(await Promise.all(scores)).toEqual(Array(60).fill(59 * 5));
});
