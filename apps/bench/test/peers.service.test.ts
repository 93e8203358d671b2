import { beforeAll, expect, test } from 'vitest'
import { everyone, repository } from '../src/peers/contenders.ts'
import { measureRow } from '../src/peers/measure.ts'
import { prepare } from '../src/peers/prepare.ts'
import { command, startMock } from '../src/peers/processes.ts'
import { rows } from '../src/peers/rows.ts'

beforeAll(prepare)

const smallSizes = { partial: 600, steps: 4 }

// Each workload checks its contender's output, and fails if that is wrong.
test.each(Object.keys(rows).filter((name) => name !== 'installed'))(
  'everyone gets through the row %s',
  async (name) => {
    const row = rows[name]
    const small = { size: smallSizes[name] ?? 20, stepsInRound: 1, warmUps: 0, rounds: 1, processes: 1 }
    const measure = typeof row.measure === 'function' ? row.measure : { ...row.measure, ...small }
    const figures = await measureRow({ ...row, measure }, everyone)
    const measured = everyone.filter((contender) => Number.isFinite(figures[contender]?.value))
    expect(measured).toEqual(everyone.filter((contender) => !row.without?.includes(contender)))
  },
)

test('a contender can reach its own mock and no other server', async () => {
  using own = await startMock()
  using other = await startMock()
  const reach = (port) =>
    command(
      repository,
      process.execPath,
      '--eval',
      `require('./apps/bench/src/peers/client/sockets.ts').allowOnlyMock(${own.port})
       fetch('http://127.0.0.1:${port}/deltas/1/', { method: 'POST', body: '{}' }).then(({ ok }) => console.log(ok))`,
    )
  expect(await reach(own.port)).toContain('true')
  await expect(reach(other.port)).rejects.toThrow('which is not the mock')
})
