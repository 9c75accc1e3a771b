import { hash } from 'node:crypto';

/** Choices that depend only on the seed. */
export function seeded(...seed: (string | number)[]) {
  let drawn = 0;
  const fraction = () => hash('sha1', `${seed}:${drawn++}`, 'buffer').readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number) => least + Math.floor(fraction() * (most - least + 1));
  return {
    fraction,
    between,
    pick: <T>(items: T[]) => items[between(0, items.length - 1)],
    shuffle: <T>(items: T[]) =>
      items
        .map((item) => ({ item, place: fraction() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
