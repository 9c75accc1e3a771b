import { z } from 'zod';
import { duration } from './fields.ts';

export const sweepSchema = z.strictObject({
  /** How often rows with a recent `version` are compared. */
  recent: duration.prefault('5m'),
  /** How often everything is compared: by default daily with a `version` column, else hourly. */
  full: duration.optional(),
});
