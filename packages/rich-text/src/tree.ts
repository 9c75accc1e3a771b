import { isRecord } from '@reembed/core';
import { type Block, Outline } from './outline.ts';

export type TreeNode = Record<string, unknown>;

/** A rich-text format that is a JSON tree. */
export interface TreeFormat {
  /** What a document looks like, for the error when a value does not. */
  shape: string;
  /** The top-level nodes, or `undefined` if the value is not a document of this format. */
  top(value: unknown): unknown[] | undefined;
  /** What a node holds, one level down. */
  read(node: TreeNode): Branch | string;
}

/** Children are nodes of the format, strings, further branches or `Fields`. With no block they run inline. */
export class Branch {
  readonly block: Block | undefined;
  readonly children: unknown[];

  constructor(block: Block | undefined, children: unknown) {
    this.block = block;
    this.children = Array.isArray(children) ? children : [children];
  }
}

/** The data of a custom block, whose shape only its author knows. */
export class Fields {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }
}

export const PARAGRAPH: Block = { kind: 'paragraph' };

/** Keys that hold settings or references rather than prose. */
const SETTING =
  /^(_.*|id|key|type|sys|metadata|block(Type|Name)|relationTo|version|format|direction|style|class(Name)?|variant|theme|layout|colou?r|(text)?[aA]lign(ment)?|appearance|icon|size|width|height|language|locale|slug|url|href|src|target|rel|mime(Type)?|file[nN]ame|markDefs|visibility)$|[a-z](Id|Url|At)$|_(id|url|at)$/;
const REFERENCE = /^((https?:\/\/|data:|\/)\S*|[0-9a-f]{24}|[0-9a-f-]{36})$/i;

/** Walks with its own stack, so that no depth of nesting overflows the call stack. */
export function treeText(format: TreeFormat, top: unknown[]): string {
  const outline = new Outline();
  // Resolved references can form a cycle.
  const seen = new Set<object>();
  const stack = [{ branch: new Branch(undefined, top), next: 0 }];
  for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
    if (frame.next === frame.branch.children.length) {
      if (frame.branch.block) outline.close();
      stack.pop();
      continue;
    }
    let part = frame.branch.children[frame.next++];
    if (part instanceof Fields) part = readFields(format, part.value, seen);
    else if (isRecord(part) && !(part instanceof Branch)) part = format.read(part);

    if (typeof part === 'string') outline.text(part);
    else if (part instanceof Branch) {
      if (part.block) outline.open(part.block);
      stack.push({ branch: part, next: 0 });
    }
  }
  return outline.finish();
}

function readFields(format: TreeFormat, value: unknown, seen: Set<object>): Branch | undefined {
  if (typeof value === 'string') return REFERENCE.test(value) ? undefined : new Branch(PARAGRAPH, value);
  if (typeof value !== 'object' || value === null || seen.has(value)) return undefined;
  seen.add(value);
  const nested = format.top(value);
  if (nested) return new Branch(PARAGRAPH, nested);
  const fields = Object.entries(value).filter(([key]) => !SETTING.test(key));
  return new Branch(
    undefined,
    fields.map(([key, field]) =>
      key === 'code' && typeof field === 'string'
        ? new Branch({ kind: 'code', language: Reflect.get(value, 'language') }, field)
        : new Fields(field),
    ),
  );
}

/** The value, if it is a list of nodes that each name their type under this key. */
export function nodesTypedBy(key: string, value: unknown): TreeNode[] | undefined {
  return Array.isArray(value) && value.every((node) => typeof node?.[key] === 'string') ? value : undefined;
}
