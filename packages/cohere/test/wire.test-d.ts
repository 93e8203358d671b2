import { expectTypeOf } from 'vitest'
// The SDK does not export its wire types.
import type { V2EmbedRequest, V2RerankRequest } from '../node_modules/cohere-ai/serialization/index.js'
import type { embedBody, rerankBody } from '../src/bodies.ts'
import type { cohere } from '../src/index.ts'

type EmbedBody = ReturnType<typeof embedBody>
expectTypeOf<EmbedBody>().toExtend<V2EmbedRequest.Raw>()
expectTypeOf<keyof EmbedBody>().toExtend<keyof V2EmbedRequest.Raw>()

type RerankBody = ReturnType<typeof rerankBody>
expectTypeOf<RerankBody>().toExtend<V2RerankRequest.Raw>()
expectTypeOf<keyof RerankBody>().toExtend<keyof V2RerankRequest.Raw>()

expectTypeOf<keyof ReturnType<typeof cohere>>().toEqualTypeOf<'name' | 'embeddings' | 'reranking'>()
