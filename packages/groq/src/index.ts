export { groq, type GroqOptions, type GroqTextOptions, type GroqTranscriptionOptions } from './groq.ts'
