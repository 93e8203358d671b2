/** A body's text as a `TextDecoder` would give it, which on Node takes twice as long over a large one. */
export const textOf = (body: Uint8Array[]): string =>
  Buffer.concat(body)
    .toString()
    .replace(/^\uFEFF/, '')
