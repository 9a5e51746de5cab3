import { expect, it } from 'vitest';
import { reachableAddresses } from './invitation';

const LAN = ['http://192.168.1.20:3000', 'http://10.0.0.5:3000'];

it.each(['localhost', '127.0.0.1', '127.8.0.1', '[::1]', '0.0.0.0', 'parlour.localhost'])(
  'never invites to %s',
  (host) => {
    const page = new URL(`http://${host}:3000/foilmaker/?room=ABCDE`);
    expect(reachableAddresses(page, [page.origin])).toEqual([]);
    expect(reachableAddresses(page, LAN)).toEqual(LAN.map((origin) => `${origin}/foilmaker/`));
  },
);

it("keeps a public address, with its base path, rather than the server's private ones", () => {
  const page = new URL('https://games.example/parlour/bigtwo/?room=ABCDE');
  expect(reachableAddresses(page, LAN)).toEqual(['https://games.example/parlour/bigtwo/']);
});
