import { Table } from '@mantine/core';
import type { ReactNode } from 'react';

export interface Column<Row> {
  title: string;
  cell(row: Row): ReactNode;
  /** Aligned right. */
  figure?: boolean;
  width?: number;
  /** Left out on a phone. */
  minor?: boolean;
}

interface DataTableProps<Row> {
  label: string;
  rows: readonly Row[];
  columns: Column<Row>[];
}

export function DataTable<Row>({ label, rows, columns }: DataTableProps<Row>) {
  return (
    <Table.ScrollContainer minWidth={0} type="native">
      <Table aria-label={label} horizontalSpacing={6}>
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ title, figure, width, minor }) => (
              <Table.Th
                key={title}
                scope="col"
                w={width}
                ta={figure ? 'right' : undefined}
                fz="xs"
                fw={500}
                c="dimmed"
                visibleFrom={minor ? 'sm' : undefined}
              >
                {title}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, at) => (
            <Table.Tr key={at}>
              {columns.map(({ title, cell, figure, minor }) => (
                <Table.Td
                  key={title}
                  visibleFrom={minor ? 'sm' : undefined}
                  className={figure ? 'figure' : undefined}
                  ta={figure ? 'right' : undefined}
                >
                  {cell(row)}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
}
