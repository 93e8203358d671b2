export * from './deepseek.ts'
