function compiles(pattern: string): boolean {
  try {
    RegExp(pattern, 'u')
    return true
  } catch {
    return false
  }
}

const token = /\\[pPu]\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]|\{\d+(?:,\d*)?\}|\(\?P<|[{}\]]/gs
const tokenInClass = /\\[dDsSwW]-|-(?=\\[dDsSwW])|\\./gs
const needlessEscape = /^\\[^\dA-Za-z^$\\.*+?()[\]{}|/]$/
const respellings: Record<string, string> = {
  '\\A': '^',
  '\\Z': '$',
  '\\z': '$',
  '(?P<': '(?<',
  '{': '\\{',
  '}': '\\}',
  ']': '\\]',
}

const unescaped = (text: string) => (needlessEscape.test(text) ? text.slice(1) : text)

/** Beside a class such as `\w`, a dash is no range. */
const respellInClass = (text: string) =>
  text === '\\-' ? text : text.endsWith('-') ? `${text.slice(0, -1)}\\-` : unescaped(text)

/**
 * A pattern as JavaScript's unicode mode takes it, which is what validators use. People write for laxer engines, as in
 * `\:` or `[\w-.]`. Gives `undefined` for one that has no such spelling.
 */
export function unicodePattern(pattern: string): string | undefined {
  if (compiles(pattern)) return pattern
  const respelled = pattern.replace(token, (text) =>
    text.startsWith('[') ? text.replace(tokenInClass, respellInClass) : (respellings[text] ?? unescaped(text)),
  )
  return compiles(respelled) ? respelled : undefined
}

/** Lookaround, named groups, back references, Unicode classes, and a `[` in a class, which some engines nest. */
const beyondSomeEngine = /\(\?(?!:)|\\[\dkpPc]|\\u\{|\[[^\]]*\[/

/** Whether every vendor's engine reads the pattern. One that cannot refuses the whole request. */
export const isPortablePattern = (pattern: string): boolean =>
  !beyondSomeEngine.test(pattern.replace(/\\[\\([\]]/g, '_'))
