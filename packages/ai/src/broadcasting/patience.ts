import { AiError } from '@troupe/core'

const longestCallMs = 5000
const longestFarewellMs = 1000
const retryWaitsMs = [100, 500, 2000, 5000]

async function within<T>(ms: number, work: Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(new AiError('timeout', `The broadcaster or run log gave no answer in ${ms} ms.`)),
      ms,
    )
  })
  try {
    return await Promise.race([work, late])
  } finally {
    clearTimeout(timer)
  }
}

/** For a call to a broadcaster or run log: a client that has lost its server may wait for ever. */
export const inTime = <T>(call: Promise<T>) => within(longestCallMs, call)

/** Gives a run's last event a moment to go out, but does not let it hold up the run's caller. */
export const briefly = (sent: Promise<void> | undefined) => sent && within(longestFarewellMs, sent).catch(() => {})

/** Tries something that has failed a few more times, since listeners wait for ever without a last event. */
export async function insist(attempt: () => Promise<boolean>): Promise<void> {
  for (const waitMs of retryWaitsMs) {
    await new Promise((resolve) => setTimeout(resolve, waitMs))
    if (await attempt()) return
  }
}
