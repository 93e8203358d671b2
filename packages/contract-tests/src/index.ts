export { collectReply, type CollectedReply } from './collect-reply.ts'
export { readFixture, type Fixture, type Origin } from './http/fixture-file.ts'
export { replyOf, type HarEntry } from './http/har.ts'
export { intercept, mockOrigin } from './http/intercept.ts'
export { replay, type Endpoint } from './http/replay.ts'
export { chopped, cutShort, json, ndjson, raw, sse, type Reply, type ReplyInit } from './http/reply.ts'
export type { SentRequest } from './http/sent-request.ts'
export { withFixture, type FixtureOptions, type LiveServer } from './http/with-fixture.ts'
export { providerCall, textRequest } from './requests.ts'
export { embeddingsSuite, type EmbeddingsScript, type EmbeddingsSuiteOptions } from './suites/embeddings-suite.ts'
export { filesSuite, type FilesScript, type FilesSuiteOptions } from './suites/files-suite.ts'
export { imageSuite, type ImageScript, type ImageSuiteOptions } from './suites/image-suite.ts'
export { rerankingSuite, type RerankingScript, type RerankingSuiteOptions } from './suites/reranking-suite.ts'
export { speechSuite, type SpeechScript, type SpeechSuiteOptions } from './suites/speech-suite.ts'
export type { TextScript, TextSuiteOptions } from './suites/text-script.ts'
export { textSuite } from './suites/text-suite.ts'
export {
  transcriptionSuite,
  type TranscriptionScript,
  type TranscriptionSuiteOptions,
} from './suites/transcription-suite.ts'
export {
  vectorStoresSuite,
  type VectorStoresScript,
  type VectorStoresSuiteOptions,
} from './suites/vector-stores-suite.ts'
