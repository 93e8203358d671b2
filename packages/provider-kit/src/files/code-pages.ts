import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js'
import { detectAll } from 'jschardet'
import { joinBytes } from '../bytes.ts'

const western = 'windows-1252'
/** What Excel and Notepad write around the world, by the detector's names. */
const codePages = [1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257]
  .map((page) => `windows-${page}`)
  .concat('cp874', 'cp932', 'cp949', 'gb18030', 'big5', 'euc-jp', 'koi8-r', 'macroman', 'cp850')
const standardNames: Record<string, string> = {
  cp874: 'windows-874',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  macroman: 'macintosh',
}
/** These two share their scores with Windows-1252, and the detector's order is what tells them from it. */
const onlyIfFirst = /^(macroman|cp850)$/i
/** What the letters of those two look like in Windows-1252, where the detector has taken one for it. */
const garbled = /[\x80-\x9f]|\p{L}[‚ƒ„†‡ˆ‰Š‹Ž”˜›Ÿ¢¤§¡]\p{Ll}/u
/** A score within this share of the best is as good as the best. */
const tie = 0.98
/** A score below this rests on a letter or two. */
const faint = 0.01

/** The code pages that a text is most likely in: one, or those that cannot be told apart. */
export function likelyEncodings(sample: Uint8Array): string[] {
  // The detector weighs letters, so it would sooner read "£20" as the Polish "Ł20".
  const asWestern = new TextDecoder(western).decode(sample)
  const hasWesternSign = /£ ?\d|\(£\)|½/.test(asWestern)
  const detectEncodings = codePages.filter((name) => !hasWesternSign || name !== 'windows-1250')
  // After a line break, "BMW" is not taken for the signature of a bitmap.
  const [best, ...others] = detectAll(joinBytes([Uint8Array.of(0x0a), sample]), {
    minimumThreshold: 0,
    detectEncodings,
  })
  const first = standardName(best?.encoding)
  if (!best || !first || (first === western && garbled.test(asWestern))) return []
  const tied = others.filter((other) => other.confidence >= best.confidence * tie && !onlyIfFirst.test(other.encoding!))
  return [
    first,
    ...tied.flatMap(({ encoding }) => standardName(encoding) ?? []),
    ...(best.confidence < faint ? [western] : []),
  ]
}

const standardName = (name: string | null = '') =>
  normalizeEncoding(standardNames[name?.toLowerCase() ?? ''] ?? name ?? '')
