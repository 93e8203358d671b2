import { AiError } from '@troupe/core'
import type { RunOptions } from '../agents/settings.ts'
import type { RunInput } from '../loop/run-agent.ts'

const needParticipant = ['conversationId', 'continueLast', 'create', 'messageId'] as const

/** Refuses options that do not go with this kind of input, or that need a participant and have none. */
export function refuseMisplaced(kind: RunInput['kind'], options: RunOptions): void {
  if (kind !== 'prompt' && options.attachments?.length) {
    throw new AiError('invalid-request', 'Attachments go with a new prompt, not with decisions or resume.')
  }
  if (options.participant) return
  const misplaced = kind === 'prompt' ? needParticipant.find((option) => options[option]) : kind
  if (misplaced) throw new AiError('config', `${misplaced} needs a participant: the owner of the conversation.`)
}
