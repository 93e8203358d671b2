export { gemini } from './gemini.ts'
export type * from './options.ts'
