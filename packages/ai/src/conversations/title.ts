const longestTitle = 80

/** One line of at most 80 characters, cut between whole characters. */
export function titleFrom(text: string): string {
  const line = text
    .trimStart()
    .slice(0, longestTitle * 10)
    .replace(/\s+/g, ' ')
    .trimEnd()
    .toWellFormed()
  if (line.length <= longestTitle) return line
  const cut = new Intl.Segmenter().segment(line).containing(longestTitle - 1)!.index
  return `${line.slice(0, cut).trimEnd()}…`
}
