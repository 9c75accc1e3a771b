import { z } from 'zod';
import { duration } from './fields.ts';

export const sweepSchema = z.strictObject({
  /** How often rows with a recent `version` are compared. */
  recent: duration.prefault('5m'),
  /** How far before the last sweep a recent one starts, for commits that came late. */
  overlap: duration.prefault('10m'),
  /** How often everything is compared: by default daily where `version` is a time that every edit moves, else hourly. */
  full: duration.optional(),
});
