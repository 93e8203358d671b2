export { cacheSuite } from './cache-suite.ts'
export type { SuiteOptions } from './rules.ts'
export { storeSuite } from './store-suite.ts'
