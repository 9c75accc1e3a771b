import { setFlagsFromString } from 'node:v8';

/**
 * Keeps a busy service's memory near what it uses. Left alone, V8 takes requests that wait for a commit to be
 * long-lived and allocates them in the old heap, which it lets grow fourfold before it collects.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--no-allocation-site-pretenuring');
  setFlagsFromString('--heap-growing-percent=50');
}
