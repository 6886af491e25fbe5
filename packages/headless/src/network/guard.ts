import { once } from 'node:events';
import { type AddressInfo, connect, createServer, isIP, isIPv6, type Socket } from 'node:net';
import { REFUSED } from '../confinement';
import { type Allowance, canonicalHost, mayReach, parseAddress } from './address-rule';
import { resolveHost } from './resolve-host';
import { readSocksRequest, socksReply } from './socks';

const SET_UP_LIMIT_MS = 30_000;
const REMEMBERED_FAILURES = 1_000;

/** In the browser's own words. */
const UNRESOLVED = 'net::ERR_NAME_NOT_RESOLVED';
const NO_SERVER = 'net::ERR_CONNECTION_REFUSED';
const UNREACHABLE = 'net::ERR_ADDRESS_UNREACHABLE';

export interface GuardOptions {
  allowed: readonly Allowance[];
  /** The URLs of remote browsers. They may use the guard, and no page may reach them. */
  browsers?: readonly string[];
  /** The address of this machine at which the browsers reach the guard. */
  host?: string;
  resolve?: typeof resolveHost;
}

/**
 * The proxy that every connection of a confined browser passes. It resolves a name once, and connects only to
 * addresses that the rule has passed, so a name cannot change its meaning in between.
 */
export class Guard {
  private readonly server = createServer({ noDelay: true }, (client) => {
    this.track(client);
    this.serve(client).catch(() => client.destroy());
  });
  private readonly sockets = new Set<Socket>();
  private readonly failures = new Map<string, string>();
  private readonly resolve: typeof resolveHost;
  private readonly browsers: { host: string; port: number }[];

  static async start(options: GuardOptions): Promise<Guard> {
    const guard = new Guard(options);
    await once(guard.server.listen(0, options.host ?? '127.0.0.1'), 'listening');
    return guard;
  }

  private constructor(private readonly options: GuardOptions) {
    this.resolve = options.resolve ?? resolveHost;
    this.browsers = (options.browsers ?? []).map(hostAndPort);
  }

  get url(): string {
    const { address, port } = this.own;
    return `socks5://${isIPv6(address) ? `[${address}]` : address}:${port}`;
  }

  /** Why the last connection for a URL failed. A browser reports every failure of a SOCKS proxy alike. */
  failureOf(url: string): string | undefined {
    return URL.canParse(url) ? this.failures.get(JSON.stringify(hostAndPort(url))) : undefined;
  }

  close(): void {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private get own(): AddressInfo {
    return this.server.address() as AddressInfo;
  }

  private async serve(client: Socket): Promise<void> {
    const stop = new AbortController();
    const limit = setTimeout(() => client.destroy(), SET_UP_LIMIT_MS);
    client.once('close', () => stop.abort());
    try {
      if (!(await this.isBrowser(client.remoteAddress ?? ''))) throw new Error('A stranger is connecting.');
      const { host: asked, port } = await readSocksRequest(client, stop.signal);
      const host = canonicalHost(asked);
      const target = host === undefined ? REFUSED : await this.open(host, port, stop.signal);
      const key = JSON.stringify({ host, port });
      this.failures.delete(key);
      if (typeof target !== 'string') {
        client.write(socksReply('connected'));
        target.on('error', () => client.resetAndDestroy());
        client.once('close', () => target.destroy());
        client.pipe(target).pipe(client);
        return;
      }
      this.failures.set(key, target);
      if (this.failures.size > REMEMBERED_FAILURES)
        this.failures.delete(this.failures.keys().next().value ?? '');
      const outcome = target === REFUSED ? 'notAllowed' : target === NO_SERVER ? 'refused' : 'unreachable';
      client.resume().end(socksReply(outcome));
    } finally {
      clearTimeout(limit);
    }
  }

  /** The connection, or why there is none. */
  private async open(host: string, port: number, signal: AbortSignal): Promise<Socket | string> {
    const addresses = await this.resolve(host);
    if (addresses.length === 0) return UNRESOLVED;
    const controls = await this.controlsOn(port);
    const passed = addresses
      .filter((address) => mayReach({ host, address, port }, this.options.allowed))
      .filter((address) => !controls.includes(machineOf(address)))
      .map((address) => ({ address, family: isIP(address) }));
    if (passed.length === 0) return REFUSED;
    // Given a name, Node races the addresses that `lookup` gives it, as a browser would.
    const target = connect({
      host: 'checked.invalid',
      port,
      noDelay: true,
      autoSelectFamily: true,
      lookup: (_name, _options, answer) => process.nextTick(answer, null, passed),
    });
    this.track(target);
    try {
      await once(target, 'connect', { signal });
      return target;
    } catch (error) {
      target.destroy();
      return (error as NodeJS.ErrnoException).code === 'ECONNREFUSED' ? NO_SERVER : UNREACHABLE;
    }
  }

  /** The machines on which that port drives a browser, or is the guard itself. No allowance opens them. */
  private async controlsOn(port: number): Promise<string[]> {
    const { address: host, port: own } = this.own;
    const listeners = [{ host, port: own }, ...this.browsers].filter((each) => each.port === port);
    return (await this.addressesOf(listeners)).map(machineOf);
  }

  /** SOCKS has no login that Chromium supports, so the guard goes by where a connection comes from. */
  private async isBrowser(address: string): Promise<boolean> {
    const peer = String(parseAddress(address));
    const isAmong = (known: string[]): boolean => known.some((each) => String(parseAddress(each)) === peer);
    return isAmong([this.own.address, '127.0.0.1']) || isAmong(await this.addressesOf(this.browsers));
  }

  private async addressesOf(hosts: { host: string }[]): Promise<string[]> {
    return (await Promise.all(hosts.map(({ host }) => this.resolve(host)))).flat();
  }

  private track(socket: Socket): void {
    this.sockets.add(socket);
    socket.on('error', () => {}).once('close', () => this.sockets.delete(socket));
  }
}

function machineOf(text: string): string {
  const address = parseAddress(text);
  return address && ['loopback', 'unspecified'].includes(address.range()) ? 'this' : String(address);
}

function hostAndPort(url: string): { host: string; port: number } {
  const { hostname, port, protocol } = new URL(url);
  return {
    host: canonicalHost(hostname) ?? '',
    port: Number(port || (/^(https|wss):/.test(protocol) ? 443 : 80)),
  };
}
