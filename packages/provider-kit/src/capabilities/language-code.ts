const letters = 'abcdefghijklmnopqrstuvwxyz'.split('')

let codes: Map<string | undefined, string> | undefined

function codesByName() {
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' })
  const all = letters.flatMap((first) => letters.map((second) => first + second))
  return new Map(all.map((code) => [names.of(code)?.toLowerCase(), new Intl.Locale(code).language]))
}

/** Whisper says `english` where requests, and other models, say `en`. A name without a known code stays. */
export const languageCode = (language: string): string =>
  language.length <= 2 ? language : ((codes ??= codesByName()).get(language.toLowerCase()) ?? language)
