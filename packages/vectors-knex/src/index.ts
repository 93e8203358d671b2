export { knexVectors, type KnexVectors } from './knex-vectors.ts'
export { enableVectors, vectorColumn, vectorIndex } from './migration-helpers.ts'
export type {
  Embed,
  KnexVectorsOptions,
  Match,
  Modifier,
  SearchOptions,
  TableSearchOptions,
  Vector,
} from './options.ts'
