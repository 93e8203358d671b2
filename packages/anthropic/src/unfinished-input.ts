import type { Json } from '@troupe/core'

/**
 * The argument text of a call that the reply's end may have cut. A whole reply shows what there was of it as a tidy
 * object, and no text at all would mean `{}`, so both are left open: such a call must not run.
 */
export const unfinishedInput = (streamed: string, whole: Json | undefined): string =>
  streamed.trim() || JSON.stringify(whole ?? {}).slice(0, -1)
