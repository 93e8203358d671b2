export { jina, type JinaEmbeddingsOptions, type JinaOptions, type JinaRerankingOptions } from './jina.ts'
