export { type BullmqQueue, bullmqQueue } from './bullmq-queue.ts'
export type { BullmqOptions } from './connection.ts'
