import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { lexicalVector } from './lexical.ts';
import { answerBody, type EmbeddingsRequest, errorBody, requestSchema } from './protocol.ts';

export interface ModelServer {
  /** The base URL for an OpenAI client; it ends in `/v1`. */
  url: string;
  close(): Promise<void>;
}

export interface Reply {
  status: number;
  /** Sent as JSON, unless it is a string. */
  body?: unknown;
  headers?: Record<string, string>;
}

export type Respond = (request: EmbeddingsRequest, incoming: IncomingMessage) => Reply | Promise<Reply>;

async function route(incoming: IncomingMessage, respond: Respond): Promise<Reply> {
  if (incoming.method !== 'POST' || incoming.url !== '/v1/embeddings')
    return { status: 404, body: errorBody('Only POST /v1/embeddings is served.') };
  const parsed = requestSchema.safeParse(await json(incoming).catch(() => undefined));
  if (!parsed.success) return { status: 400, body: errorBody(z.prettifyError(parsed.error)) };
  return respond(parsed.data, incoming);
}

/** Serves OpenAI's embeddings protocol on a free loopback port. */
export async function serveEmbeddings(respond: Respond): Promise<ModelServer> {
  // Idle connections are the client's to close: closing one just as it is reused would fail that call.
  const server = createServer({ keepAliveTimeout: 0 }, async (incoming, outgoing) => {
    const { status, body = '', headers } = await route(incoming, respond);
    const isText = typeof body === 'string';
    outgoing.writeHead(status, { 'content-type': isText ? 'text/plain' : 'application/json', ...headers });
    outgoing.end(isText ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

/** Starts the lexical stand-in. `dimensions` is its width for requests that name none. */
export function startStandIn({ dimensions = 1536 }: { dimensions?: number } = {}): Promise<ModelServer> {
  return serveEmbeddings((request) => ({
    status: 200,
    body: answerBody(
      request,
      request.input.map((text) => lexicalVector(text, request.dimensions ?? dimensions)),
    ),
  }));
}
