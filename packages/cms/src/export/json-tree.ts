import { InputError, LIMITS, messageOf, parseJson } from '@reembed/core';
import { getManyValues, isMany, none } from 'stream-chain/defs.js';
import { Assembler } from 'stream-json/core/assembler.js';
import { jsonParser, type Token } from 'stream-json/core/parser.js';
import { LARGEST_RECORD } from './file.ts';

/** The values whose dotted path matches, out of one JSON text of any size. Nothing else is kept. */
export async function* valuesAt(texts: AsyncIterable<string>, wanted: RegExp) {
  const steps: (string | number)[] = [];
  let open: { path: string; assembler: Assembler; length: number } | undefined;

  for await (const [tokens, length] of tokenize(texts)) {
    if (open) open.length += length;
    if (open && open.length > LARGEST_RECORD) throw new InputError(`${open.path} is longer than 64 MB`);
    for (const token of tokens) {
      const last = steps.length - 1;
      if (!open) {
        if (token.name === 'keyValue') steps[last] = token.value;
        else if (token.name === 'endObject' || token.name === 'endArray') steps.pop();
        else {
          if (typeof steps[last] === 'number') steps[last]++;
          const path = steps.join('.');
          if (wanted.test(path)) open = { path, assembler: new Assembler(), length: 0 };
          else if (token.name === 'startObject') steps.push('');
          else if (token.name === 'startArray') steps.push(-1);
        }
      }
      if (open?.assembler.consume(keepingDigits(token)).done) {
        yield { path: open.path, value: open.assembler.current };
        open = undefined;
      }
    }
  }
}

function keepingDigits(token: Token): Token {
  if (token.name !== 'numberValue' || token.value.length < 16) return token;
  const [value] = parseJson(`[${token.value}]`) as unknown[];
  return typeof value === 'string' ? { name: 'stringValue', value } : token;
}

/** Calls the tokenizer directly: its stream form awaits each token, which is several times slower. */
async function* tokenize(texts: AsyncIterable<string>): AsyncGenerator<[Token[], number]> {
  const parse = jsonParser({ streamValues: false, maxDepth: LIMITS.nesting, maxPackedLength: LARGEST_RECORD });
  const tokensOf = (text: string | typeof none, fault: string) => {
    try {
      const tokens = parse(text as string);
      return isMany(tokens) ? (getManyValues(tokens) as Token[]) : [];
    } catch (error) {
      throw new InputError(error instanceof RangeError ? messageOf(error) : fault);
    }
  };
  for await (const text of texts)
    yield [tokensOf(text, 'it is neither valid JSON nor one JSON object a line (`jq empty` shows where)'), text.length];
  yield [tokensOf(none, 'its JSON is cut short or malformed at the end'), 0];
}
