import type { Answers } from '../api.ts';
import { counted, duration } from '../format.ts';

export type Report = Answers['document'];

export interface Verdict {
  label: string;
  color: 'teal' | 'blue' | 'yellow' | 'red' | 'gray';
  why: string;
}

/** Whether a document is fresh, and why. */
export function verdictOn({ owed, parked, source, rows }: Report): Verdict {
  const due = owed?.dueIn == null ? undefined : owed.dueIn > 0 ? `in ${duration(owed.dueIn)}` : 'now';
  if (owed?.bulk && !owed.error && 'present' in source && source.present && source.matchesIndex)
    return {
      label: 'Fresh',
      color: 'teal',
      why: 'The live index matches the source. A reindex or repair will read it.',
    };
  switch (owed?.stage) {
    case 'window':
      return {
        label: 'Waiting',
        color: 'blue',
        why: `${counted(owed.events, 'edit')} in its window${due ? `, due ${due}` : ''}.`,
      };
    case 'queued':
      return { label: 'Due', color: 'blue', why: 'It is waiting for a free worker.' };
    case 'active':
      return { label: 'Indexing', color: 'blue', why: 'A worker has it now.' };
    case 'needs-model':
      return {
        label: 'Waiting for the model',
        color: 'yellow',
        why: 'It has been read, and its new chunks are next to be sent.',
      };
    case 'retrying':
      return {
        label: 'Retrying',
        color: 'yellow',
        why: `After ${counted(owed.attempts, 'failure')}, the next try is ${due ?? 'now'}. Last error: ${owed.error}`,
      };
  }
  if (parked) return { label: 'Parked', color: 'red', why: parked.reason };
  if ('error' in source)
    return { label: 'Unknown', color: 'yellow', why: `Its source cannot be read: ${source.error}` };
  if (source.matchesIndex) {
    return source.present
      ? { label: 'Fresh', color: 'teal', why: 'The index matches the source.' }
      : {
          label: 'Not in the source',
          color: 'gray',
          why: 'It is a draft, empty or deleted, or no document has this id. Nothing is indexed.',
        };
  }
  if (owed)
    return { label: 'Changed', color: 'blue', why: `The source has changed, and its next read is ${due ?? 'now'}.` };
  return rows.length
    ? { label: 'Stale', color: 'red', why: 'The source has changed, and no event has said so. Check its webhook.' }
    : { label: 'Not indexed', color: 'yellow', why: 'It is in the source, but no event or backfill has named it.' };
}
