import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import proxyAddress from 'proxy-addr';

const IPV4 = /^(?:::ffff:)?(\d+\.\d+\.\d+\.\d+)(?::\d+)?$/i;
const BRACKETED = /^\[(.+)\](?::\d+)?$/;

/** One name for one client: without the port that some proxies add, and for IPv6 the /64 that one subscriber holds. */
export function clientNetwork(address: string): string {
  const ipv4 = IPV4.exec(address)?.[1];
  if (ipv4) return ipv4;
  const bare = BRACKETED.exec(address)?.[1] ?? address;
  if (!isIPv6(bare)) return bare;
  const [head = [], tail = []] = bare.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array.from({ length: 8 - head.length - tail.length }, () => '0'), ...tail];
  const network = groups.slice(0, 4).map((group) => Number.parseInt(group, 16).toString(16));
  return `${network.join(':')}::/64`;
}

/** `X-Forwarded-For` is believed only as far as the trusted proxies wrote it. */
export function clientAddressReader(trusted: number | string[]): (request: IncomingMessage) => string {
  const trust =
    typeof trusted === 'number'
      ? (_address: string, hop: number): boolean => hop < trusted
      : proxyAddress.compile(trusted);
  // The socket has no address once it has closed.
  return (request) => proxyAddress(request, trust) ?? '';
}
