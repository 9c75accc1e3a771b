import Table from 'cli-table3';

/** Users' text on one line, with nothing that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function printTable(head: string[], rows: (string | number)[][]): void {
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  const cell = (value: string | number) =>
    typeof value === 'number' ? { content: value.toLocaleString('en'), hAlign: 'right' as const } : printable(value);
  table.push(...rows.map((row) => row.map(cell)));
  console.log(table.toString());
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}
