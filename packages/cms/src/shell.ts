export const shellWord = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;
