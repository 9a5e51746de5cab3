import { expect, test } from 'vitest';
import { startTestServer } from '../server';
import {
  begin,
  CARD,
  dial,
  gather,
  hear,
  logIn,
  optionsIn,
  startOwlServer,
} from './classic-client';

/** Everyone present lies and then finds the truth. Returns the options and the result. */
async function playRound(players) {
  players.forEach((player, index) => player.suggest(`Lie ${index}`));
  const options = optionsIn(await hear(players));
  for (const player of players) player.choose('A parliament');
  return { options, result: await hear(players) };
}

test('a vanished player gets a house lie and an empty choice, and returns from the next round', async () => {
  const server = await startOwlServer(3, { awayGraceMs: 100 });
  const [ann, ben, cy] = await begin(server, ['Ann', 'Ben', 'Cy']);
  ben.socket.resetAndDestroy();
  const first = await playRound([ann, cy]);
  expect(new Set(first.options).size).toBe(4);
  expect(first.result).toContain('--Ben----0--0--0--Cy--');
  expect(await hear([ann, cy])).toBe(CARD);

  const back = await logIn(server, 'Ben');
  expect(await back.join(ann.key)).toBe(`RESPONSE--JOINGAME--SUCCESS--${ann.key}`);
  expect((await playRound([ann, cy])).options).toHaveLength(4);
  expect(await hear([ann, back, cy])).toBe(CARD);
  const last = await playRound([ann, back, cy]);
  expect(last.options).toEqual(['A parliament', 'Lie 0', 'Lie 1', 'Lie 2']);
  expect(last.result).toContain(
    '--Ben--You got it right!.--10--0--0--Cy--You got it right!.--30--',
  );
  expect(await hear([ann, back, cy])).toBe('GAMEOVER--');
});

test('a return within the grace period stalls nobody', async () => {
  const server = await startOwlServer(2, { awayGraceMs: 600_000 });
  const [ann, ben] = await begin(server, ['Ann', 'Ben']);
  ann.socket.destroy();
  ben.suggest('A hoot');
  const back = await logIn(server, 'Ann');
  await back.join(ben.key);
  expect(optionsIn(await ben.next())).toHaveLength(3);
  ben.choose('A parliament');
  expect(await ben.next()).toMatch(/^ROUNDRESULT--Ann----0/);
  expect(await hear([back, ben])).toBe(CARD);
});

test('the leader can quit in mid-round, and nobody waits', async () => {
  const server = await startOwlServer(1, { awayGraceMs: 600_000 });
  const [ann, ben] = await begin(server, ['Ann', 'Ben']);
  expect(await ann.ask('LOGOUT--')).toBe('RESPONSE--LOGOUT--SUCCESS--LOGOUT');
  expect((await playRound([ben])).options).toHaveLength(3);
  expect(await ben.next()).toBe('GAMEOVER--');
  expect(await ann.unread()).toEqual([]);
});

test('a guest who is lost in the lobby is announced once, and keeps a seat', async () => {
  const server = await startOwlServer(1, { awayGraceMs: 100 });
  const [ann, ben, cy] = await gather(server, ['Ann', 'Ben', 'Cy']);
  ben.socket.destroy();
  cy.socket.destroy();
  const back = await logIn(server, 'Ben');
  await back.join(ann.key);
  ann.launch();
  expect(await hear([ann, back])).toBe(CARD);
  expect((await playRound([ann, back])).options).toHaveLength(4);
});

test.each([
  ['logs out', (leader) => leader.socket.end('LOGOUT--\n')],
  ['vanishes', (leader) => leader.socket.resetAndDestroy()],
])('when the leader %s in the lobby, the guests are let go', async (_, go) => {
  const [ann, ben] = await gather(await startOwlServer(1, { awayGraceMs: 600_000 }), [
    'Ann',
    'Ben',
  ]);
  go(ann);
  expect(await ben.next()).toBe('GAMEOVER--');
  expect(await ben.join(ann.key)).toMatch(/GAMEKEYNOTFOUND/);
  await ben.start();
});

test('a stranger joins neither a running game nor a finished one, and nobody hears of it', async () => {
  const server = await startOwlServer();
  const [ann] = await begin(server, ['Ann']);
  const cy = await logIn(server, 'Cy');
  expect(await cy.join(ann.key)).toBe('RESPONSE--JOINGAME--FAILURE--');
  await playRound([ann]);
  expect(await ann.next()).toBe('GAMEOVER--');
  expect(await cy.join(ann.key)).toMatch(/^RESPONSE--JOINGAME--GAMEKEYNOTFOUND--/);
  expect(await ann.unread()).toEqual([]);
});

test('a player may leave idle connections behind, and close straight after logging out', async () => {
  const server = await startOwlServer();
  const idle = await dial(server);
  await idle.ask('CREATENEWUSER--Ann--Ann-password');
  const ann = await logIn(server, 'Ann');
  ann.socket.write('LOGOUT--\n', () => ann.socket.destroy());
  await logIn(server, 'Ann');
  expect(await idle.unread()).toEqual([]);
});

test('a game outlives a restart of the server', async () => {
  const server = await startOwlServer(2);
  const [ann, ben] = await begin(server, ['Ann', 'Ben']);
  await server.stop();
  await Promise.all([ann.closed, ben.closed]);
  const restarted = await startTestServer(server.location);
  const players = [await logIn(restarted, 'Ann'), await logIn(restarted, 'Ben')];
  for (const player of players) expect(await player.join(ann.key)).toMatch(/SUCCESS/);
  expect(await hear(players)).toBe(CARD);
  expect((await playRound(players)).result).toMatch(/^ROUNDRESULT--Ann--You got it right!.--10--/);
});
