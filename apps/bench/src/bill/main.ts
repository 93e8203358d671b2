import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { contendersFolder } from '../peers/contenders.ts'
import { command } from '../peers/processes.ts'
import { billOf } from './mock-claude.ts'
import { troupe } from './troupe.ts'
import { type Contender, measure, type Outcome, steps, turns, type Work } from './work.ts'

/** In every row Troupe must finish and remember. With `times`, Vercel's defaults must cost that many times as much. */
const rows: { title: string; work: Work; times?: number }[] = [
  { title: '40 turns of 400 tokens', work: turns(40), times: 3 },
  { title: '150 turns', work: turns(150), times: 5 },
  { title: '600 turns', work: turns(600) },
  { title: '60 tool steps with 8 KB results', work: steps(60), times: 5 },
  { title: '300 such steps', work: steps(300) },
]

if (!process.argv.includes('--prepared')) await command(contendersFolder, 'npm', 'ci', '--no-audit')
const { vercel } = (await import(pathToFileURL(join(contendersFolder, 'bill/vercel.js')).href)) as {
  vercel: (options: { caches: boolean }) => Contender
}

function cell({ ending, requests }: Outcome): string {
  if (ending === 'overflows') return `overflows at request ${requests.length + 1}`
  return `${(billOf(requests) / 1e6).toFixed(2)} M${ending === 'forgets' ? ', and forgets' : ''}`
}

console.log("| Work | Troupe | Vercel's defaults | Vercel, caching by hand | Target |\n| --- | --- | --- | --- | --- |")
for (const { title, work, times } of rows) {
  const ours = await measure(work, troupe())
  const plain = await measure(work, vercel({ caches: false }))
  const cached = await measure(work, vercel({ caches: true }))
  const share = billOf(ours.requests) / billOf(plain.requests)
  const holds = ours.ending === 'remembers' && (!times || (plain.ending !== 'overflows' && share <= 1 / times))
  if (!holds) process.exitCode = 1
  const target = times ? `Remember, for at most 1/${times}` : 'Finish and remember'
  const verdict = `${holds ? 'holds' : 'MISSED'}${times ? ` (1/${(1 / share).toFixed(1)})` : ''}`
  console.log(`| ${title} | ${[ours, plain, cached].map(cell).join(' | ')} | ${target}: ${verdict} |`)
}
