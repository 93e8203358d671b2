import { fits, type Known } from '@troupe/test-support/fits'
import type { TranscriptionCreateParams } from 'groq-sdk/resources/audio/transcriptions'
import type { ChatCompletionCreateParamsBase as Chat } from 'groq-sdk/resources/chat/completions'
import type { groqBody } from '../src/groq-body.ts'
import type { GroqTextOptions, GroqTranscriptionOptions, transcriptionFields } from '../src/groq.ts'

fits<ReturnType<typeof groqBody>, Chat>()
fits<Known<GroqTextOptions>, Partial<Chat>>()
fits<ReturnType<typeof transcriptionFields> & Known<GroqTranscriptionOptions>, Partial<TranscriptionCreateParams>>()
