import type { Range } from '@reembed/api/contract';
import { createContext, use } from 'react';
import type { Answers } from './api.ts';
import { type Place, usePlace } from './place.ts';

export type Setup = Answers['collections'];
export type Collection = Setup['collections'][number];

export const SetupContext = createContext<Setup>({ demo: false, collections: [] });

export const RANGES = {
  '5m': '5m',
  '1h': '1h',
  '24h': '24h',
  '7d': '7d',
  '30d': '30d',
  '1y': '1y',
  all: 'All',
} satisfies Record<Range, string>;

/** The chosen collection and range. `collection` is undefined for all, and `one` is for views that need just one. */
export function scopeOf({ demo, collections }: Setup, place: Place) {
  const chosen = collections.find(({ name }) => name === place.collection);
  const range = Object.keys(RANGES).find((name) => name === place.range) ?? (demo ? '5m' : '24h');
  return { collection: chosen?.name, one: (chosen ?? collections[0]) as Collection, range };
}

export const useScope = () => scopeOf(use(SetupContext), usePlace());
