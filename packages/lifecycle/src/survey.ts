import { queryOne, sql } from '@reembed/db';
import { namesOf } from '@reembed/vectors';
import { type Finding, type Sample, type Scope, sampleOf, UNBUILT } from './examine.ts';
import type { Walk } from './walk.ts';

/** Findings past this many are counted, and found again by a second walk if they are to be mended. */
const FINDINGS_KEPT = 50_000;

/** Documents by what is wrong with them. The four kinds count drift only. */
export type Counts = Record<Finding['kind'] | 'pending' | 'parked', number>;

export function countInto(counts: Counts, findings: Finding[], step = 1): Counts {
  for (const { kind, state } of findings) counts[state === 'drift' ? kind : state] += step;
  return counts;
}

export function driftIn({ missing, stale, removed, damaged }: Counts): number {
  return missing + stale + removed + damaged;
}

/** What a walk found, in bounded memory. */
export interface Survey {
  scope: Scope;
  /** Documents in the index, and documents compared. */
  indexed: number;
  checked: number;
  /** Source rows whose key is empty or too long. */
  unusable: number;
  counts: Counts;
  total: number;
  /** Drifted documents whose indexed text would change. */
  rewritten: number;
  /** What the model would be sent, parked documents aside. */
  chunks: number;
  bytes: number;
  samples: Sample[];
  /** The first findings; all of them when there are `total`. */
  findings: Finding[];
  /** All the findings, a page at a time. */
  replay(): AsyncGenerator<Finding[]>;
}

export async function takeSurvey(
  scope: Scope,
  walk: () => Walk,
  afterPage?: (checked: number) => unknown,
): Promise<Survey> {
  const survey: Survey = {
    scope,
    indexed: await countIndexed(scope),
    checked: 0,
    unusable: 0,
    counts: { missing: 0, stale: 0, removed: 0, damaged: 0, pending: 0, parked: 0 },
    total: 0,
    rewritten: 0,
    chunks: 0,
    bytes: 0,
    samples: [],
    findings: [],
    async *replay() {
      if (survey.findings.length < survey.total) for await (const { findings } of walk()) yield findings;
      else for (let at = 0; at < survey.total; at += 2000) yield survey.findings.slice(at, at + 2000);
    },
  };

  for await (const { checked, findings, samples, unusable = 0 } of walk()) {
    survey.checked += checked;
    survey.unusable += unusable;
    survey.total += findings.length;
    countInto(survey.counts, findings);
    for (const finding of findings) {
      if (survey.findings.length < FINDINGS_KEPT) survey.findings.push(finding);
      if (finding.state === 'drift' && finding.rewrites) survey.rewritten++;
      if (finding.state === 'parked') continue;
      survey.chunks += finding.chunks;
      survey.bytes += finding.bytes;
    }
    survey.samples = sampleOf([...survey.samples, ...samples]);
    await afterPage?.(survey.checked);
  }
  return survey;
}

export async function countIndexed({ pipeline, index }: Scope): Promise<number> {
  if (index.id === UNBUILT) return 0;
  const { count } = await queryOne<{ count: number }>(
    pipeline.db,
    sql`select count(*) from (select distinct document_id from ${namesOf(index).documents}) as ids`,
  );
  return count;
}
