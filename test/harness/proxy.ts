import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

interface Link {
  client: Socket;
  server: Socket;
  /** Nothing passes any more, not even a close. */
  isDead: boolean;
  /** What the client has sent since a trap sprang. */
  held?: Buffer[];
}

/** Given bytes on their way to the server, says how many to let through; undefined lets the link be. */
type Trap = (bytes: Buffer) => number | undefined;

/** A loopback TCP proxy in front of one of the tests' servers, with the faults of a network. */
export async function startProxy(targetPort: number | string) {
  const links = new Set<Link>();
  let state: 'open' | 'cut' | 'black-hole' = 'open';
  let trap: { test: Trap; sprung(link: Link): void } | undefined;

  function forward(link: Link, bytes: Buffer) {
    if (link.isDead) return;
    if (link.held) return void link.held.push(bytes);
    const passing = trap?.test(bytes);
    link.server.write(bytes.subarray(0, passing));
    if (passing === undefined) return;
    link.held = [bytes.subarray(passing)];
    trap.sprung(link);
    trap = undefined;
  }

  const listener = createServer({ noDelay: true, allowHalfOpen: true }, (client) => {
    client.on('error', () => {});
    if (state === 'cut') return client.resetAndDestroy();
    const server = connect({ host: '127.0.0.1', port: Number(targetPort), noDelay: true }).on('error', () => {});
    const link: Link = { client, server, isDead: state === 'black-hole' };
    links.add(link);
    client.on('data', (bytes) => forward(link, bytes));
    server.on('data', (bytes) => link.isDead || client.write(bytes));
    for (const event of ['end', 'close']) client.on(event, () => link.isDead || link.held || server.end());
    server.on('close', () => link.isDead || client.end());
    for (const socket of [client, server])
      socket.on('close', () => client.closed && server.closed && links.delete(link));
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const { port } = listener.address();

  function cut() {
    state = 'cut';
    for (const { client, server } of links) {
      client.destroy();
      server.destroy();
    }
  }

  return {
    port,
    /** The same URL, through this proxy. */
    via: (url: string) => Object.assign(new URL(url), { port }).href,
    /** Closes every connection, and resets new ones. */
    cut,
    /** Drops every byte. Connections that it touches stay silent for good, as when a NAT forgets them. */
    blackHole() {
      state = 'black-hole';
      for (const link of links) link.isDead = true;
    },
    /** Stalls the next link that `test` picks, and gives the function that delivers what was held back. */
    stall(test: Trap): Promise<() => void> {
      return new Promise((resolve) => {
        const sprung = (link: Link) =>
          resolve(() => {
            const bytes = Buffer.concat(link.held);
            link.held = undefined;
            forward(link, bytes);
            if (!link.client.readable) link.server.end();
          });
        trap = { test, sprung };
      });
    },
    /** New connections work again. */
    heal() {
      state = 'open';
      trap = undefined;
    },
    async close() {
      cut();
      await once(listener.close(), 'close');
    },
  };
}

/** A trap for Postgres: a statement that holds `marker` runs, and the Sync message that would commit it stays behind. */
export function beforeCommit(marker: string): Trap {
  const sync = Buffer.from('S\0\0\0\x04');
  return (bytes) => (bytes.includes(marker) && bytes.subarray(-sync.length).equals(sync) ? -sync.length : undefined);
}
