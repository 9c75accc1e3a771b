import type { DebouncePolicy } from '@reembed/core';
import { Documents, openWindows, withTrace } from '@reembed/simulator';

export interface Version {
  document: number;
  text: string;
}

/** The versions that a policy reads, in the order that it reads them. Empty if the trace has no text. */
export function versionsRead(path: string, policy: DebouncePolicy): Promise<Version[]> {
  return withTrace(path, {}, async (trace) => {
    const versions: Version[] = [];
    const windows = openWindows(policy, ({ document, lastText }) => {
      if (lastText !== undefined) versions.push({ document, text: lastText });
    });
    const documents = new Documents((document, time, text) => windows.add(document, time, text));
    for await (const events of trace) for (const event of events) documents.save(event);
    windows.finish();
    return versions;
  });
}
