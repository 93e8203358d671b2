const backslash = 92

/** Whether JSON text nests deeper than this. Ask before parsing: each level takes many times its two bytes of memory. */
export function nestsDeeper(text: string, maxDepth: number): boolean {
  if (text.length <= maxDepth * 2) return false
  const structure = /["[\]{}]/g
  let depth = 0
  while (structure.test(text)) {
    const found = text[structure.lastIndex - 1]
    if (found === '"') structure.lastIndex = endOfString(text, structure.lastIndex - 1) + 1
    else if (found === ']' || found === '}') depth--
    else if (++depth > maxDepth) return true
  }
  return false
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
    let escapes = 0
    while (text.charCodeAt(end - escapes - 1) === backslash) escapes++
    if (escapes % 2 === 0) return end
  }
  return text.length
}
