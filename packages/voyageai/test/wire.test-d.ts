import { expectTypeOf } from 'vitest'
import type { EmbedRequest, MultimodalEmbedRequest, RerankRequest } from 'voyageai/serialization'
import type { multimodalBody, rerankBody, textBody } from '../src/bodies.ts'

type TextBody = ReturnType<typeof textBody>
expectTypeOf<TextBody>().toExtend<EmbedRequest.Raw>()
expectTypeOf<keyof TextBody>().toExtend<keyof EmbedRequest.Raw>()

type MultimodalBody = ReturnType<typeof multimodalBody>
expectTypeOf<MultimodalBody>().toExtend<MultimodalEmbedRequest.Raw>()
// Voyage documents several sizes for voyage-multimodal-3.5, but the SDK lacks the field.
expectTypeOf<Exclude<keyof MultimodalBody, keyof MultimodalEmbedRequest.Raw>>().toEqualTypeOf<'output_dimension'>()

type RerankBody = ReturnType<typeof rerankBody>
expectTypeOf<RerankBody>().toExtend<RerankRequest.Raw>()
expectTypeOf<keyof RerankBody>().toExtend<keyof RerankRequest.Raw>()
