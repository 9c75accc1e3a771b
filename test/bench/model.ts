import { hash } from 'node:crypto';
import { answerBody, serveEmbeddings } from '@reembed/stand-in';

export const WIDTH = 1536;
export const MODEL = 'text-embedding-3-small';
const TOPICS = 256;
const DETAILS = 4096;

/** The same on every run. */
const directions = Array.from({ length: TOPICS + DETAILS }, (_, seed) => {
  const bytes = hash('shake128', String(seed), { outputLength: WIDTH, outputEncoding: 'buffer' });
  return Float32Array.from(bytes, (byte) => (byte - 127.5) / 74 / Math.sqrt(WIDTH));
});

/** A dense vector for a text, at almost no cost: a mix of two topics and two details, so that vectors cluster as real ones do. */
export function vectorOf(text: string): Float32Array {
  const bytes = hash('md5', text, 'buffer');
  const [topic, aside] = [0, 1].map((at) => directions[bytes[at]]);
  const [detail, noise] = [2, 4].map((at) => directions[TOPICS + (bytes.readUInt16LE(at) % DETAILS)]);
  const vector = new Float32Array(WIDTH);
  for (let at = 0; at < WIDTH; at++)
    vector[at] = 0.7 * topic[at] + 0.5 * aside[at] + 0.4 * detail[at] + 0.3 * noise[at];
  return vector;
}

/** A provider that answers at once, and counts. */
export async function startInstantModel() {
  const counts = { calls: 0, inputs: 0 };
  const server = await serveEmbeddings((request) => {
    counts.calls++;
    counts.inputs += request.input.length;
    const vectors = request.input.map((text) => vectorOf(text).subarray(0, request.dimensions));
    return { status: 200, body: answerBody(request, vectors) };
  });
  return { ...server, counts };
}
