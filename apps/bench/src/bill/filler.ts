const vocabulary = `order parcel invoice stock route price week team plan report late ready sent open paid small north
  second new usual the a of for with and is was stays moves`.split(/\s+/)

/** Sentences that say nothing, of this many characters. The same seed gives the same text. */
export function filler(seed: number, length: number): string {
  let state = ((Math.imul(seed + 1, 2_654_435_761) >>> 1) % 2_147_483_646) + 1
  let text = ''
  for (let words = 1; text.length < length; words++) {
    state = (state * 48_271) % 2_147_483_647
    text += vocabulary[state % vocabulary.length]! + (words % 12 === 0 ? '. ' : ' ')
  }
  return `${text
    .slice(0, length - 1)
    .replace(/\w*$/, '')
    .trimEnd()}.`
}
