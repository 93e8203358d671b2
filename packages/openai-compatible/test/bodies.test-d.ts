import { fits, type Known } from '@troupe/test-support/fits'
import type { SpeechCreateParams } from 'openai/resources/audio/speech'
import type { TranscriptionCreateParamsBase } from 'openai/resources/audio/transcriptions'
import type { ChatCompletionCreateParamsBase as Chat } from 'openai/resources/chat/completions'
import type { speechBody, transcriptionFields } from '../src/audio.ts'
import type { compatibleBody } from '../src/compatible-body.ts'
import { openaiCompatible, type OpenaiCompatibleTextOptions } from '../src/index.ts'

fits<ReturnType<typeof compatibleBody>, Chat, 'messages.reasoning' | 'messages.reasoning_content'>()
fits<Known<OpenaiCompatibleTextOptions>, Partial<Chat>, 'top_k' | 'min_p' | 'chat_template_kwargs'>()
fits<ReturnType<typeof speechBody>, SpeechCreateParams>()
fits<ReturnType<typeof transcriptionFields>, Partial<TranscriptionCreateParamsBase>>()

// @ts-expect-error: OpenAI has no field for reasoning.
fits<ReturnType<typeof compatibleBody>, Chat>()

openaiCompatible({ key: ({ tenant }: { tenant: string }) => tenant })
// @ts-expect-error: it makes no images.
openaiCompatible({ models: { image: { default: 'a' } } })
