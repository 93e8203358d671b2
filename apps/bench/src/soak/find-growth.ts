import type { Reading } from './gauges.ts'

/** How far each may rise above its lowest earlier reading. Compiled code and caches come and go. */
const slack: Reading = { heapMb: 2, buffersMb: 2, sockets: 0, timers: 0, listeners: 0 }

/** What has not stayed flat. Of sockets and timers there must be none at all. */
export function findGrowth(readings: Reading[]): (keyof Reading)[] {
  return (Object.keys(slack) as (keyof Reading)[]).filter((name) => {
    let lowest = name === 'sockets' || name === 'timers' ? 0 : Infinity
    return readings.some((reading) => reading[name] > (lowest = Math.min(lowest, reading[name])) + slack[name])
  })
}
