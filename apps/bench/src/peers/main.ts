// Troupe beside other SDKs and a bare HTTP client. docs/benchmarks.md has the options and the method.
import { availableParallelism, cpus, loadavg } from 'node:os'
import { parseArgs } from 'node:util'
import { contenders, everyone } from './contenders.ts'
import { measureRow, usualProcesses } from './measure.ts'
import { prepare } from './prepare.ts'
import { comparison, growth, tableHead, tableRow } from './report.ts'
import { type Row, rows } from './rows.ts'
import { bundleParts } from './sizes.ts'

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string' },
    tenfold: { type: 'boolean' },
    'bundle-parts': { type: 'boolean' },
    prepared: { type: 'boolean' },
    quick: { type: 'boolean' },
  },
})

function choose<Name extends string>(known: Name[], wanted: string[] = []): Name[] {
  const unknown = wanted.find((name) => !known.includes(name as Name))
  if (unknown === undefined) return known.filter((name) => wanted.length === 0 || wanted.includes(name))
  console.error(`There is no "${unknown}". Choose from: ${known.join(', ')}.`)
  process.exit(2)
}

function shortened(row: Row): Row {
  const { measure } = row
  return typeof measure === 'function'
    ? row
    : { ...row, measure: { ...measure, processes: (measure.processes ?? usualProcesses) / 3 } }
}

const chosenRows = choose(Object.keys(rows), positionals).map((name) =>
  flags.quick ? shortened(rows[name]!) : rows[name]!,
)
const chosen = choose(everyone, flags.only?.split(','))
const load = () => loadavg()[0]!.toFixed(1)

if (!flags.prepared) {
  console.log('Installing the peers and building Troupe…')
  await prepare()
}
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load ${load()}`)

if (flags['bundle-parts']) {
  console.log(tableHead(['Part of the gzipped edge bundle', 'Loaded at the start', 'With every lazy chunk']))
  for (const [part, sizes] of await bundleParts())
    console.log(tableRow([part, ...sizes.map((size) => `${size.toFixed(1)} KB`)]))
} else if (flags.tenfold) {
  console.log(tableHead(['At ten times the work', 'Troupe', 'Floor', "Troupe's peak memory"]))
  for (const row of chosenRows) {
    const { measure } = row
    if (typeof measure === 'function' || measure.size === 1) continue
    // A round that is ten times as long warms up as much as ten did.
    const warmUps = measure.stepsInRound ? measure.warmUps : Math.ceil(measure.warmUps / 10)
    const tenfold = { ...measure, size: measure.size * 10, warmUps, rounds: Math.min(measure.rounds, 3) }
    const once = await measureRow(row, ['floor', 'troupe'])
    console.log(growth(row, once, await measureRow({ ...row, measure: tenfold }, ['floor', 'troupe'])))
  }
} else {
  console.log(tableHead(['Work', ...chosen.map((name) => contenders[name].title), 'Troupe (target)']))
  for (const row of chosenRows) console.log(comparison(row, await measureRow(row, chosen), chosen))
}
console.log(`\nLoad at the end: ${load()}`)
