import { type Contender, contenders, everyone } from './contenders.ts'
import type { Figures } from './measure.ts'
import type { Row } from './rows.ts'

const short = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 })

export const tableRow = (cells: string[]) => `| ${cells.join(' | ')} |`

export const tableHead = (cells: string[]) => `\n${tableRow(cells)}\n${tableRow(cells.map(() => '---'))}`

/** Each of the row's targets that these figures can judge. */
export function verdicts({ target = {}, unit }: Row, figures: Figures): { text: string; isMet: boolean }[] {
  const { troupe, floor, vercel } = figures
  if (!troupe) return []
  const judged = []
  if (target.floor && floor) {
    const ratio = troupe.value / floor.value
    judged.push({ text: `${short(ratio)} × floor (${target.floor})`, isMet: ratio <= target.floor })
  }
  if (target.vercel && vercel) {
    const share = troupe.value / vercel.value
    judged.push({ text: `1/${short(1 / share)} of Vercel (1/${1 / target.vercel})`, isMet: share <= target.vercel })
  }
  if (target.figure)
    judged.push({ text: `${short(troupe.value)} ${unit} (${target.figure})`, isMet: troupe.value <= target.figure })
  for (const peer of everyone) {
    if (peer !== 'floor' && (figures[peer]?.value ?? Infinity) < troupe.value)
      judged.push({ text: `behind ${contenders[peer].title}`, isMet: false })
  }
  return judged
}

export function comparison(row: Row, figures: Figures, chosen: Contender[]): string {
  const aside = typeof row.measure === 'function' ? undefined : row.measure.aside
  const cells = chosen.map((contender) => {
    const figure = figures[contender]
    if (!figure) return '–'
    return `${short(figure.value)} ${row.unit}${aside ? ` [${Math.round(figure.aside ?? 0).toLocaleString('en')}]` : ''}`
  })
  const judged = verdicts(row, figures).map(({ text, isMet }) => (isMet ? text : `**missed: ${text}**`))
  return tableRow([aside ? `${row.title} [${aside}]` : row.title, ...cells, judged.join('; ')])
}

export function growth(row: Row, once: Figures, tenfold: Figures): string {
  const change = (contender: Contender, field: 'value' | 'peakMegabytes', unit: string) => {
    const [before, after] = [once[contender]?.[field], tenfold[contender]?.[field]]
    return before && after ? `${short(before)} → ${short(after)} ${unit} (${short(after / before)} ×)` : '–'
  }
  return tableRow([
    row.title,
    change('troupe', 'value', row.unit),
    change('floor', 'value', row.unit),
    change('troupe', 'peakMegabytes', 'MB'),
  ])
}
