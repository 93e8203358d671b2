import type { FinishReason } from '@troupe/core'

const filtered = /SAFETY|RECITATION|PROHIBITED_CONTENT|^(BLOCKLIST|SPII|LANGUAGE|ESCALATION|PUP_LIMITED_DISABLED)$/

export function finishReason(reason: string): FinishReason {
  if (reason === 'STOP') return 'stop'
  if (reason === 'MAX_TOKENS' || reason === 'CONTINUATION') return 'length'
  return filtered.test(reason) ? 'content-filter' : 'other'
}
