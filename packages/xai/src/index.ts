export type { XaiImageOptions } from './images.ts'
export { xai, type XaiOptions, type XaiTextOptions } from './xai.ts'
