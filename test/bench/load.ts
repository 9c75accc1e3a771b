import { connect } from 'node:net';
import { SECRET } from '../harness/fixtures.ts';
import { percentile } from './measure.ts';

export function httpPost(path: string, headers: Record<string, string>, body: string): string {
  const all = {
    host: 'localhost',
    'content-type': 'application/json',
    'content-length': Buffer.byteLength(body),
    ...headers,
  };
  return `POST ${path} HTTP/1.1\r\n${Object.entries(all)
    .map(([name, value]) => `${name}: ${value}\r\n`)
    .join('')}\r\n${body}`;
}

export const bearerPost = (body: string) => httpPost('/hooks/cms', { authorization: `Bearer ${SECRET}` }, body);

/**
 * Keeps one request in flight on each connection until `next` gives no more. It writes to bare sockets because a full
 * HTTP client would take most of the cores that it shares with the servers. Any answer but a 202 fails the run.
 */
export async function drive(
  url: string,
  connections: number,
  next: () => string | undefined | Promise<string | undefined>,
) {
  const { hostname, port } = new URL(url);
  const latencies: number[] = [];

  const run = () =>
    new Promise<void>((resolve, reject) => {
      const socket = connect({ host: hostname, port: Number(port), noDelay: true });
      let sentAt = 0;
      const write = (request: string | undefined) => {
        sentAt = performance.now();
        if (request === undefined) socket.end(resolve);
        else socket.write(request);
      };
      const send = () => {
        const request = next();
        if (request instanceof Promise) request.then(write, reject);
        else write(request);
      };
      socket.on('connect', send).on('error', reject);
      socket.on('data', (answer) => {
        if (answer.toString('latin1', 0, 12) !== 'HTTP/1.1 202') return reject(new Error(`${url} answered ${answer}`));
        latencies.push(performance.now() - sentAt);
        send();
      });
    });

  await Promise.all(Array.from({ length: connections }, run));
  return { answered: latencies.length, p99: percentile(latencies, 0.99) };
}

/** Document ids in overlapping bursts of 4.5 events on average, about a thousand documents at a time. */
export function burstyIds(): () => number {
  let events = 0;
  return () => 1 + Math.floor(events++ / 4.5 + Math.random() * 1000);
}

/** Ends `next` after a time. */
export function during<T>(seconds: number, next: () => T): () => T | undefined {
  const end = performance.now() + seconds * 1000;
  return () => (performance.now() < end ? next() : undefined);
}
