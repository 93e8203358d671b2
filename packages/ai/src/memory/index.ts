export { memoryCache, type MemoryCacheOptions } from './memory-cache.ts'
export { memoryStore } from './memory-store.ts'
