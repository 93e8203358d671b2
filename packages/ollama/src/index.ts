export { ollama } from './ollama.ts'
export type * from './options.ts'
