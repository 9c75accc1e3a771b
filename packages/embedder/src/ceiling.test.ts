import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Ceiling } from './ceiling.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** One call a second for an hour, each as large as allowed. */
function failuresInAnHour(ceiling, cap) {
  let failures = 0;
  for (let second = 0; second < 3600; second++) {
    const size = Math.min(ceiling.limit, 2048);
    if (size > cap) {
      failures++;
      ceiling.lower(size, cap, true);
    } else ceiling.raise(size, size * 4);
    vi.advanceTimersByTime(1000);
  }
  return failures;
}

test('a lasting cap is tested ever more rarely, and a lifted one is outgrown', () => {
  const ceiling = new Ceiling();
  expect(failuresInAnHour(ceiling, 32)).toBe(6);
  expect(failuresInAnHour(ceiling, 32)).toBe(1);
  failuresInAnHour(ceiling, Infinity);
  expect(ceiling.limit).toBeGreaterThanOrEqual(2048);
});

test('calls that were in flight together lower it once', () => {
  const ceiling = new Ceiling();
  for (let call = 0; call < 4; call++) ceiling.lower(100, 25);
  expect(ceiling.limit).toBe(25);
});

test('an outage, in which proven sizes fail too, leaves no hold', () => {
  const ceiling = new Ceiling();
  ceiling.lower(100, 25);
  ceiling.raise(25, 100);
  ceiling.lower(100, 25);
  ceiling.lower(25, 6);
  ceiling.raise(6, 500);
  expect(ceiling.limit).toBe(500);
});
