import { setFlagsFromString } from 'node:v8';

/**
 * Keeps a busy service's memory near what it uses. Left alone, V8 learns from large batches that a request's objects
 * live long, puts every later one's in the old heap, and lets that grow to several times its live size.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--no-allocation-site-pretenuring');
  setFlagsFromString('--heap-growing-percent=50');
}
