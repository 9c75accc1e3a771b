import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { rationed } from './rationed.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Gives 1, 2, 3 and so on, each after `milliseconds`. */
function counting(milliseconds) {
  let reads = 0;
  return vi.fn(() => new Promise((resolve) => setTimeout(resolve, milliseconds, ++reads)));
}

async function settled(promise) {
  await vi.runAllTimersAsync();
  return promise;
}

test('a quick read is never reused', async () => {
  const read = rationed(counting(5));
  expect([await settled(read()), await settled(read())]).toEqual([1, 2]);
});

test('a slow read is shared, then renewed in the background, and not kept past 30 s', async () => {
  const source = counting(500);
  const read = rationed(source);
  expect(await settled(Promise.all([read(), read()]))).toEqual([1, 1]);
  expect(await settled(read())).toBe(1);
  expect(source).toHaveBeenCalledOnce();

  vi.advanceTimersByTime(5000);
  expect([await settled(read()), await settled(read())]).toEqual([1, 2]);
  vi.advanceTimersByTime(30_000);
  expect(await settled(read())).toBe(3);
});

test('an old answer does not hide a failure', async () => {
  const source = counting(500);
  const read = rationed(source);
  await settled(read());
  source.mockRejectedValue(new Error('away'));
  vi.advanceTimersByTime(5000);
  expect(await settled(read())).toBe(1);
  await expect(read()).rejects.toThrow('away');
});
