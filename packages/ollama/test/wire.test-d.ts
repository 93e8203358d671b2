import type { ollamaEmbedBody as embedBody } from '@troupe/provider-kit'
import type { ChatRequest, ChatResponse, EmbedRequest, Message, Options } from 'ollama'
import { expectTypeOf } from 'vitest'
import type { chatBody, ChatMessage } from '../src/chat-body.ts'
import type { ChatReply } from '../src/text.ts'

type Beyond<Ours, Theirs> = Exclude<keyof Ours, keyof Theirs>

type ChatBody = ReturnType<typeof chatBody>
expectTypeOf<ChatBody>().toExtend<ChatRequest>()
expectTypeOf<Beyond<ChatBody['options'], Options>>().toBeNever()

// The server has these fields, and the SDK does not yet.
expectTypeOf<Beyond<ChatBody, ChatRequest>>().toEqualTypeOf<'truncate' | 'shift'>()
expectTypeOf<Beyond<ChatMessage, Message>>().toEqualTypeOf<'tool_call_id'>()
expectTypeOf<Beyond<ChatReply, ChatResponse>>().toEqualTypeOf<'prompt_eval_cached_count'>()

type EmbedBody = ReturnType<typeof embedBody>
expectTypeOf<EmbedBody>().toExtend<EmbedRequest>()
expectTypeOf<Beyond<EmbedBody, EmbedRequest>>().toBeNever()
