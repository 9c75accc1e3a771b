export { type ExportedDocument, type ExportFile, openExport } from './export/read-export.ts';
export { senderOf } from './senders.ts';
export { setupSteps } from './setup-steps.ts';
export { shellWord } from './shell.ts';
export { wordpressBackfill } from './wordpress/snippet.ts';
