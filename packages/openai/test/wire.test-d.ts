import { createAi } from '@troupe/ai'
import type { OpenAI } from 'openai'
import type { embeddingsBody } from '../src/embeddings.ts'
import type { editBody, generationBody } from '../src/images.ts'
import { openai } from '../src/index.ts'
import type * as Ours from '../src/index.ts'
import type { OwnItem, ReasoningItem, ResponsesBody } from '../src/responses/wire.ts'
import type { chatSpeechBody, speechBody } from '../src/speech.ts'
import type { transcriptionFields } from '../src/transcription.ts'
import type { documentBody, storeBody } from '../src/vector-stores.ts'
import { fits, type Known } from './support/known.ts'

type Create = OpenAI.Responses.ResponseCreateParams

fits<Omit<Create, 'input'>, Omit<ResponsesBody, 'input'>>()
fits<OpenAI.Responses.ResponseInputItem, OwnItem>()
// Only a local server's reasoning goes back without an id.
fits<OpenAI.Responses.ResponseReasoningItem, ReasoningItem & { id: string }>()
fits<Omit<Create, 'input'>, Omit<Known<Ours.ResponsesOptions>, 'include' | 'tools'>>()

fits<OpenAI.ImageGenerateParams, ReturnType<typeof generationBody>>()
fits<OpenAI.ImageEditParams, ReturnType<typeof editBody> & Known<Ours.OpenaiImageOptions>>()
fits<OpenAI.ChatCompletionCreateParams, ReturnType<typeof chatSpeechBody>>()
fits<OpenAI.Audio.SpeechCreateParams, ReturnType<typeof speechBody>>()
fits<Partial<OpenAI.Audio.SpeechCreateParams>, Omit<Known<Ours.OpenaiSpeechOptions>, 'audio'>>()
fits<Partial<OpenAI.Audio.TranscriptionCreateParams>, ReturnType<typeof transcriptionFields>>()
fits<Partial<OpenAI.Audio.TranscriptionCreateParams>, Known<Ours.OpenaiTranscriptionOptions>>()
fits<OpenAI.EmbeddingCreateParams, ReturnType<typeof embeddingsBody> & Known<Ours.OpenaiEmbeddingsOptions>>()
fits<Partial<OpenAI.FileCreateParams>, Known<Ours.OpenaiFileOptions>>()
fits<OpenAI.VectorStoreCreateParams, ReturnType<typeof storeBody> & Known<Ours.OpenaiVectorStoreOptions>>()
fits<OpenAI.VectorStores.FileCreateParams, ReturnType<typeof documentBody>>()

// @ts-expect-error The check notices a field that the vendor does not have.
fits<Omit<Create, 'input'>, { reasoning: { effort: 'low'; budget: 1 } }>()

const ai = createAi({ providers: { openai: openai() } })
ai.agent({ providerOptions: { openai: { service_tier: 'flex', future_field: 1 } } })
// @ts-expect-error A known option keeps its type.
ai.agent({ providerOptions: { openai: { service_tier: 'cheap' } } })
