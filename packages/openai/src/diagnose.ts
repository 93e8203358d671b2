import type { Diagnosis, Failure } from '@troupe/provider-kit'

const policy = /_policy(_violation)?$/
const badInput = /^(image_(too_small|parse_error)|empty_image_file|failed_to_download_image|data_residency_mismatch)$/

/** Failures that would pass for passing trouble, although sending the request again cannot help. */
export function diagnoseOpenai({ labels, message }: Failure): Diagnosis | undefined {
  const isFlagged = labels.includes('invalid_prompt') && /usage polic|safety/i.test(message)
  if (isFlagged || labels.some((label) => policy.test(label))) return { code: 'content-filter' }
  if (labels.some((label) => badInput.test(label))) return { code: 'invalid-request' }
  // One request above the limit of tokens per minute.
  if (labels.includes('rate_limit_exceeded') && message.startsWith('Request too large')) return { retryable: false }
  return undefined
}
