import type { Answers } from './api.ts';
import { COLORS } from './theme.ts';

export type Fate = keyof Answers['savings']['fates'];

/** Where an event can go, in the order that it meets them. Cool colours cost nothing. */
export const FATES: Record<Fate, { label: string; meaning: string; color: string }> = {
  duplicate: { label: 'Duplicate', meaning: 'The same event, sent again', color: '#748ffc' },
  merged: { label: 'Merged into a burst', meaning: 'A later edit came within the window', color: COLORS.events },
  unchanged: { label: 'Text unchanged', meaning: 'No chunk needed a new vector', color: '#1c7ed6' },
  removed: { label: 'Draft or removed', meaning: 'There was nothing to index', color: '#b197fc' },
  shared: { label: 'Shared a call', meaning: "Sent along in another document's call", color: '#94d82d' },
  embedded: { label: 'Embedded', meaning: 'Caused a call to the model', color: COLORS.paid },
  failed: { label: 'Failed', meaning: 'Parked, and not counted as saved', color: '#c2255c' },
  waiting: { label: 'Still waiting', meaning: 'Not counted as saved yet', color: COLORS.neutral },
};
