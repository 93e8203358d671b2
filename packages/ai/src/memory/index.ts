export { memoryCache, type MemoryCacheOptions } from './memory-cache.ts'
export { memoryQueue } from './memory-queue.ts'
export { memoryRunLog } from './memory-run-log.ts'
export { memoryStore } from './memory-store.ts'
