export { elevenlabs } from './elevenlabs.ts'
export type * from './options.ts'
