import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;
type Range = [Address, number];

/** `internal` is reached only where the operator names it, and `forbidden` never. */
export type Reach = 'public' | 'internal' | 'forbidden';

/** One `--allow-host`: a name (`*.name` for all below it) or a range, on one port or on all. */
export interface Allowance {
  name?: string;
  range?: Range;
  port?: number;
}

/** One address that a connection might go to, with the host that was asked for. */
export interface Destination {
  host: string;
  address: string;
  port: number;
}

const ranges = (...cidrs: string[]): Range[] => cidrs.map((cidr) => ipaddr.parseCIDR(cidr));

const FORBIDDEN = ranges(
  // Link-local, where most clouds have their metadata service.
  '169.254.0.0/16',
  'fe80::/10',
  // The services of Alibaba, Azure, Oracle, AWS, Google and Linode outside it.
  '100.100.100.200/32',
  '168.63.129.16/32',
  '192.0.0.192/32',
  'fd00:c1::a9fe:a9fe/128',
  'fd00:ec2::/32',
  'fd20:ce::254/128',
  'fd00:a9fe:a9fe::1/128',
  // Multicast and broadcast.
  '224.0.0.0/4',
  '255.255.255.255/32',
  'ff00::/8',
  // Tunnels whose far end cannot be told from the address: Teredo, and NAT64 with a local prefix.
  '2001::/32',
  '64:ff9b:1::/48',
);
const GLOBAL_IPV6 = ranges('2000::/3');
/** These stand for the IPv4 address in their last 32 bits: compatible, mapped, translated and NAT64. */
const ENDS_IN_IPV4 = ranges('::/96', '::ffff:0:0/96', '::ffff:0:0:0/96', '64:ff9b::/96');
const SIX_TO_FOUR = ranges('2002::/16');

/** The host as a URL parser reads it, so `0x7f.1` is `127.0.0.1`. Without brackets or a final dot. */
export function canonicalHost(host: string): string | undefined {
  const url = `http://${host.includes(':') && !host.startsWith('[') ? `[${host}]` : host}/`;
  if (/[\s/\\?#@]|\]./.test(host) || !URL.canParse(url)) return undefined;
  return new URL(url).hostname.replace(/^\[|\]$|\.$/g, '') || undefined;
}

/** What is no address at all is forbidden. */
export function reachOf(text: string): Reach {
  const address = parseAddress(text);
  if (!address) return 'forbidden';
  const all = [address, ...isatapEnd(address)];
  if (all.some((each) => isIn(each, FORBIDDEN))) return 'forbidden';
  const isPublic = (each: Address): boolean =>
    each.range() === 'unicast' && (each.kind() === 'ipv4' || isIn(each, GLOBAL_IPV6));
  return all.every(isPublic) ? 'public' : 'internal';
}

/** The network rule of `peek serve`. */
export function mayReach({ host, address, port }: Destination, allowed: readonly Allowance[]): boolean {
  const reach = reachOf(address);
  if (reach !== 'internal') return reach === 'public';
  const [asked, parsed] = [canonicalHost(host), parseAddress(address)];
  return allowed.some(({ name, range, port: only = port }) => {
    if (only !== port) return false;
    if (range) return parsed !== undefined && isIn(parsed, [range]);
    return name?.startsWith('*.') ? asked?.endsWith(name.slice(1)) : asked !== undefined && asked === name;
  });
}

/** Reads `name`, `*.name`, an address, any of those with `:port`, an origin, or a CIDR range. */
export function parseAllowance(given: string): Allowance | undefined {
  const text = given.trim().replace(/^(?:https?|wss?):\/\/([^/]*)\/?$/i, '$1');
  const [, base = '', bits] = /^([^/]*)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  const [, host = base, digits] = /^(\[.*\]|[^:]*):(\d{1,5})$/.exec(base) ?? [];
  const port = digits === undefined ? undefined : Number(digits);
  if (port !== undefined && (port < 1 || port > 65_535)) return undefined;
  const address = parseAddress(host);
  if (address) {
    const size = address.kind() === 'ipv4' ? 32 : 128;
    // A URL reads `10.1` as 10.0.0.1, which is not what `10.1/16` means.
    const whole = size === 128 || bits === undefined || ipaddr.IPv4.isValidFourPartDecimal(host);
    return whole && Number(bits ?? size) <= size
      ? { range: [address, Number(bits ?? size)], port }
      : undefined;
  }
  const name = canonicalHost(host);
  return name && bits === undefined && /^(\*\.)?[\w-]+(\.[\w-]+)*$/.test(name) ? { name, port } : undefined;
}

/** An IPv6 address that stands for an IPv4 one is that one. */
export function parseAddress(text: string): Address | undefined {
  const host = canonicalHost(text);
  if (host === undefined || !ipaddr.isValid(host)) return undefined;
  const address = ipaddr.parse(host);
  const bytes = address.toByteArray();
  if (isIn(address, SIX_TO_FOUR)) return ipaddr.fromByteArray(bytes.slice(2, 6));
  const carries = isIn(address, ENDS_IN_IPV4) && host !== '::' && host !== '::1';
  return carries ? ipaddr.fromByteArray(bytes.slice(12)) : address;
}

/** An ISATAP address, under any prefix, is delivered to the IPv4 address that ends it. */
function isatapEnd(address: Address): Address[] {
  const bytes = address.toByteArray();
  const marked = [0, 2].includes(bytes[8] ?? -1) && bytes.slice(9, 12).join() === [0, 0x5e, 0xfe].join();
  return marked ? [ipaddr.fromByteArray(bytes.slice(12))] : [];
}

function isIn(address: Address, list: Range[]): boolean {
  return list.some((range) => range[0].kind() === address.kind() && address.match(range));
}
