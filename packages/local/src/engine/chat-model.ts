import { EventEmitter, on } from 'node:events'
import type { ModelEvent, TextRequest } from '@troupe/core'
import { fitSchemas } from '@troupe/provider-kit'
import { LlamaChat, type LlamaContext } from 'node-llama-cpp'
import type { LocalTextOptions } from '../options.ts'
import { reply } from './reply.ts'
import { isSmolLm2, SmolLm2ChatWrapper } from './smollm2-chat-wrapper.ts'
import { turns } from './turns.ts'

export interface ChatModel {
  contextSize: number
  generate(request: TextRequest<LocalTextOptions>): AsyncIterable<ModelEvent>
  close(): Promise<void>
}

export function chatModel(context: LlamaContext): ChatModel {
  const queue = turns(context.model)
  const chat = new LlamaChat({
    contextSequence: context.getSequence(),
    chatWrapper: isSmolLm2(context.model) ? new SmolLm2ChatWrapper() : 'auto',
  })

  return {
    contextSize: context.contextSize,
    // Events are buffered, so that a slow reader does not keep the model from the next request.
    async *generate(request) {
      const left = new AbortController()
      const emitter = new EventEmitter()
      const events = on(emitter, 'event', { close: ['end'] }) as AsyncIterable<[ModelEvent]>
      const done = queue.take(AbortSignal.any([request.signal, left.signal]), (signal) => {
        const fitted = fitSchemas({ ...request, signal }, (event) => emitter.emit('event', event))
        return reply(chat, fitted.request, fitted.emit)
      })
      done.finally(() => emitter.emit('end')).catch(() => {})
      try {
        for await (const [event] of events) {
          request.signal.throwIfAborted()
          yield event
        }
        yield { type: 'finish', reason: await done }
      } finally {
        left.abort()
      }
    },
    close: () => queue.close(),
  }
}
