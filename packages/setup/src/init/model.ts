import { embeddingSchema, parseOrExplain, UserError, type Variables } from '@reembed/core';
import type { Ask } from './ask.ts';
import type { InitOptions } from './plan.ts';

function required(answer: string): void {
  if (!answer) throw new UserError('This is needed.');
}

/** A collection's `embedding`, and the key if the user typed one. */
export async function chooseModel(options: InitOptions, variables: Variables, ask: Ask) {
  let { model, dimensions, baseUrl, key: needsKey = true } = options;
  const providers = [
    { value: 'openai', label: 'text-embedding-3-small, from OpenAI' },
    { value: 'other', label: 'Another, from a server with the same API', hint: 'Ollama, vLLM, TEI and others' },
  ];
  const isOther = !model && !baseUrl && (await ask.one('Which model?', providers, 'openai')) === 'other';
  if (isOther) {
    baseUrl = await ask.text('Its base URL', 'http://127.0.0.1:11434/v1', (answer) =>
      parseOrExplain(embeddingSchema, { baseUrl: answer }, 'The URL'),
    );
    model = await ask.text("The model's name", '', required);
    dimensions = Number(
      await ask.text('The width of its vectors', '', (answer) =>
        parseOrExplain(embeddingSchema, { dimensions: Number(answer) }, 'The width'),
      ),
    );
  }

  // A key for OpenAI that happens to be set is not for the other server.
  const variable = isOther ? 'EMBEDDING_API_KEY' : 'OPENAI_API_KEY';
  const isKeyMissing = needsKey && !variables[variable];
  const key = isKeyMissing ? await ask.secret(`The API key (empty ${isOther ? 'for none' : 'to add it later'})`) : '';
  if (isOther && isKeyMissing && !key) needsKey = false;
  const parsed = parseOrExplain(embeddingSchema, { model, dimensions, baseUrl }, 'The model');
  const apiKeyEnv = needsKey && (isOther ? variable : undefined);
  return {
    embedding: { model: parsed.model, dimensions: parsed.dimensions, baseUrl, apiKeyEnv },
    keyVariables: isKeyMissing && needsKey ? { [variable]: key } : undefined,
  };
}
