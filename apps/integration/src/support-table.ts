import { readFileSync } from 'node:fs'

/** The provider, column and text of each cell of the tables in `docs/providers.md` that is not empty. */
export function supportedCells(): { provider: string; column: string; evidence: string }[] {
  const page = readFileSync(new URL('../../../docs/providers.md', import.meta.url), 'utf8')
  return (page.match(/(^\|.*\n)+/gm) ?? []).flatMap((table) => {
    const [columns = [], , ...rows] = table
      .trim()
      .split('\n')
      .map((row) => row.split(/\s*\|\s*/).slice(1, -1))
    return rows.flatMap(([link = '', ...cells]) => {
      const provider = link.slice(1, link.indexOf(']'))
      return cells.flatMap((evidence, at) => (evidence ? { provider, column: columns[at + 1] ?? '', evidence } : []))
    })
  })
}
