import { Code, Stack, Text } from '@mantine/core';
import { type Column, DataTable } from '../components/data-table.tsx';
import { Panel } from '../components/panel.tsx';
import { compact, count, counted, dollars, percent, roughly } from '../format.ts';
import type { Savings } from './view.tsx';

type Line = Savings['live'] & { name: string; estimate?: boolean };

export function Bill({ baseline, live, saved, bulk, search, chunks, unpriced }: Savings) {
  const mark = ({ estimate }: Line, figure: string) => (estimate ? roughly(figure) : figure);
  const columns = (title: string): Column<Line>[] => [
    {
      title,
      cell: ({ name }) => (
        <Text inherit fw={name === 'Saved' ? 650 : undefined} className="figure">
          {name}
        </Text>
      ),
    },
    { title: 'Calls', figure: true, width: 76, cell: ({ calls }) => count(calls) },
    { title: 'Tokens', figure: true, width: 76, cell: (line) => mark(line, compact(line.tokens)) },
    ...(live.dollars === null
      ? []
      : [{ title: 'Dollars', figure: true, width: 92, cell: (line: Line) => mark(line, dollars(line.dollars ?? 0)) }]),
  ];
  const allChunks = chunks.embedded + chunks.copied + chunks.kept;

  return (
    <Panel title="The bill" hint="The baseline is one call with the whole document for each finished edit.">
      <DataTable
        label="Spent and saved on edits"
        columns={columns('For edits')}
        rows={[
          { name: 'Baseline', estimate: true, ...baseline },
          { name: 'Spent', ...live },
          { name: 'Saved', estimate: true, ...saved },
        ]}
      />
      <DataTable
        label="Other spending"
        columns={columns('Other')}
        rows={[
          { name: 'Backfill', ...bulk },
          { name: 'Search', ...search },
        ]}
      />
      <Stack gap={4} fz="xs" c="dimmed">
        {allChunks > 0 && (
          <div>
            {percent(1 - chunks.embedded / allChunks)} of the {counted(allChunks, 'chunk')} in written documents reused
            a vector.
          </div>
        )}
        <div>
          ≈ marks an estimate from document sizes. Spent tokens are the provider's own count, if it gives one. Backfill
          includes repair and reindex.
        </div>
        {unpriced.length > 0 && (
          <div>
            No dollars for {unpriced.join(', ')}: the model has no known price. Set <Code fz={11}>embedding.price</Code>{' '}
            to see them.
          </div>
        )}
      </Stack>
    </Panel>
  );
}
