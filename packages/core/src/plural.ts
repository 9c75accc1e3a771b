/** "1 document", "1,200 documents". Give `many` where an "s" will not do, as for "row is" and "rows are". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}
