export { decodeText } from './decode-text.ts'
export {
  binaryTypeOf,
  claimedType,
  type FileLabels,
  fittingName,
  headBytes,
  statedCharset,
  textTypeOf,
} from './media-types.ts'
