export * from './lexical.ts';
export { answerBody, countTokens, type EmbeddingsRequest, errorBody } from './protocol.ts';
export * from './server.ts';
