import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import ipaddr from 'ipaddr.js';

type Interfaces = NodeJS.Dict<readonly NetworkInterfaceInfo[]>;

/** Adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|wg|tailscale|zt)|vEthernet|Virtual|VMware/i;

export function httpOrigin(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export function isEveryAddress(bound: string): boolean {
  return ipaddr.process(bound).range() === 'unspecified';
}

/** Where other devices can reach a server that is bound to an address, the likeliest first. */
export function networkOrigins(
  bound: string,
  port: number,
  interfaces: Interfaces = networkInterfaces(),
): string[] {
  if (ipaddr.process(bound).range() === 'loopback') return [];
  if (!isEveryAddress(bound)) return [httpOrigin(bound, port)];
  const unlikeliness = (adapter: string, address: string): number =>
    (VIRTUAL.test(adapter) ? 4 : 0) +
    (ipaddr.parse(address).range() === 'private' ? 0 : 2) +
    (address.startsWith('192.168.') ? 0 : 1);
  return Object.entries(interfaces)
    .flatMap(([adapter, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, rank: unlikeliness(adapter, address) })),
    )
    .sort((first, second) => first.rank - second.rank)
    .map(({ address }) => httpOrigin(address, port));
}
