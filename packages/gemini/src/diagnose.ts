import { type Diagnosis, type Failure, isRecord } from '@troupe/provider-kit'

const records = (list: unknown) => (Array.isArray(list) ? list.filter(isRecord) : [])

/** Google tells a daily quota from a rate limit, and how long to wait, only in an error's details. */
export function diagnose({ body, message }: Failure): Diagnosis {
  // A file or store that is gone is a 403, although the key is good.
  if (/or it may not exist|does not exist or you do not have permission/i.test(message)) {
    return { code: 'invalid-request' }
  }
  const error = records([body].flat())[0]?.error
  const details = records(isRecord(error) && error.details)
  const quotas = details.flatMap((detail) => records(detail.violations))
  if (quotas.some(({ quotaId }) => String(quotaId).includes('PerDay'))) return { code: 'quota' }
  const delays = details.map(({ retryDelay }) => Number.parseFloat(String(retryDelay)) * 1000)
  return { retryAfterMs: delays.find((delay) => delay >= 0) }
}
