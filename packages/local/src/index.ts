export { local } from './local.ts'
export type { LoadOptions, LocalOptions, LocalTextOptions, Progress } from './options.ts'
