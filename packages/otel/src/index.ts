export { instrument } from './instrument.ts'
export type { InstrumentOptions } from './telemetry.ts'
