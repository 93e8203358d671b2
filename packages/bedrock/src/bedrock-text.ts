import type { ModelChoices, TextCapability } from '@troupe/core'
import { eachCallOnce, fitSchemas, isRecord, modelEvents, plainNames, separateReasoning } from '@troupe/provider-kit'
import { type Connect, modelPath } from './bedrock-connection.ts'
import { type BedrockTextOptions, converseBody, retellsHistory } from './converse-body.ts'
import { readsType } from './file-blocks.ts'
import { isNova, modelLimits, modelTraits } from './model-traits.ts'
import { ReplyReader } from './reply-reader.ts'
import type { StreamEvent, WireReply } from './wire.ts'

let streaming: Promise<typeof import('./event-stream.ts')> | undefined

export function bedrockText(
  connect: Connect,
  models: ModelChoices,
  familyOf: (model: string) => string,
): TextCapability<BedrockTextOptions> {
  const traitsOf = (model: string) => modelTraits(familyOf(model))
  return {
    models,
    limits: (model) => modelLimits(familyOf(model)),
    server: async (call) => (await connect()).urlFor(call),
    reads: ({ mediaType, kind }, model) => kind === 'base64' && readsType(mediaType, traitsOf(model)),
    // Leaving out old reasoning is harmless, and a hidden Claude would refuse it.
    bindsReasoning(model) {
      const { claude, kind } = traitsOf(model)
      return claude?.bindsReasoning ?? kind === 'unknown'
    },
    generate: (given) =>
      modelEvents<StreamEvent>(async (deliver, warn) => {
        const { request, emit } = fitSchemas(given, deliver, { names: plainNames })
        const json = converseBody(request, traitsOf(request.model), warn)
        const api = await connect()
        // Nova writes its plan into its text, between tags. Other models' reasoning has blocks of its own here.
        const separated = isNova(traitsOf(request.model)) ? separateReasoning(emit, request) : emit
        const fail = (error: object) => api.error(request, { error })
        const reader = new ReplyReader(eachCallOnce(separated), request.limits, !retellsHistory(request), fail)
        if (request.stream) {
          const { eventStream } = await (streaming ??= import('./event-stream.ts'))
          const reply = await api.send(request, { path: modelPath(request.model, 'converse-stream'), json })
          return {
            chunks: eventStream(api, request, reply),
            read: (event) => reader.read(event),
            end: () => reader.end(),
          }
        }

        const reply = await api.json<WireReply>(request, { path: modelPath(request.model, 'converse'), json })
        const content = reply.output?.message?.content
        if (!Array.isArray(content) || !content.every(isRecord)) throw api.unexpected(request, 'a message', reply)
        return reader.readWhole(content, reply.stopReason, reply.usage)
      }),
  }
}
