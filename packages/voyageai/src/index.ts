export {
  voyageai,
  type VoyageaiEmbeddingsOptions,
  type VoyageaiOptions,
  type VoyageaiRerankingOptions,
} from './voyageai.ts'
