import { Group, Stack, Text, Textarea } from '@mantine/core';
import { range } from 'es-toolkit';
import { useRef, useState } from 'react';
import { type Answers, request, useApi } from '../api.ts';
import { Swatch } from '../components/chart.tsx';
import { Failure, Loaded, Panel } from '../components/panel.tsx';
import { Search } from '../documents/search.tsx';
import type { Report } from '../documents/verdict.ts';
import { counted, duration } from '../format.ts';
import { useScope } from '../setup.ts';
import { COLORS } from '../theme.ts';

const LONGEST_NOTE = 20_000;
const SAVES_DRAWN = 56;

export function Editor() {
  const note = useApi('demo/note', {}, { refreshInterval: 0 });
  const { one: collection } = useScope();
  const model = useApi('status').data?.collections[0]?.model;
  return (
    <Panel
      title="Try it"
      hint={`Every keystroke is saved. Stop for ${duration(collection.quiet)}, then search for your words.${model ? ` The model is ${model}.` : ''}`}
    >
      <Loaded from={note} height={130}>
        {(data) => <Autosaving {...data} onSaved={(saved) => note.mutate(saved, false)} />}
      </Loaded>
      <Search collection={collection} limit={2} />
    </Panel>
  );
}

type Note = Answers['demo/note'];

function Autosaving({ collection, id, body, onSaved }: Note & { onSaved(note: Note): void }) {
  const [error, setError] = useState<string>();
  const report = useApi('document', { collection, id }, { refreshInterval: 400 });
  // One after another, so that an earlier save never lands on a later one.
  const saving = useRef(Promise.resolve());
  function save(text: string) {
    saving.current = saving.current
      .then(async () => {
        onSaved(await request<Note>('PUT', 'demo/note', { body: text }));
        setError(undefined);
      })
      .catch((failure: Error) => setError(`Not saved: ${failure.message}`));
  }

  return (
    <Stack gap="xs">
      <Textarea
        aria-label="Your note"
        placeholder="Type a sentence here"
        rows={3}
        maxLength={LONGEST_NOTE}
        defaultValue={body}
        onChange={({ target }) => save(target.value)}
      />
      <Failure message={error} />
      <Saves report={report.data} />
    </Stack>
  );
}

/** A square for each save of the latest burst. The one that was paid for turns orange. */
function Saves({ report }: { report: Report | undefined }) {
  const waiting = report?.owed?.events ?? 0;
  const last = waiting ? undefined : report?.bursts[0];
  const saves = last?.events ?? waiting;
  const isPaid = last?.outcome === 'embedded' || last?.outcome === 'shared';
  const drawn = Math.min(saves, SAVES_DRAWN);
  const colorOf = (at: number) => (last ? (isPaid && at === drawn - 1 ? COLORS.paid : COLORS.events) : COLORS.neutral);

  let words = 'Nothing saved yet.';
  if (waiting) words = `${counted(waiting, 'save')} waiting, no model call yet.`;
  else if (last?.outcome === 'failed') words = `${counted(saves, 'save')} failed: ${report?.parked?.reason}`;
  else if (last)
    words = `${counted(saves, 'save')}, ${isPaid ? '1 model call. It is searchable now.' : 'no model call: there was no new text.'}`;
  return (
    <Stack gap={6} mih={50}>
      <Text size="sm" fw={500} role="status">
        {words}
      </Text>
      <Group gap={3} aria-hidden>
        {range(drawn).map((at) => (
          <Swatch key={at} color={colorOf(at)} />
        ))}
      </Group>
    </Stack>
  );
}
