import { AiError, type ConversationKey } from '@troupe/core'
import type { RunInput } from '../loop/run-agent.ts'
import type { Run } from '../loop/run.ts'
import type { RunHooks } from '../loop/start-run.ts'
import { checkId, keyOf, ownerOf, withStore } from './store-access.ts'

/** Where a run is saved. */
export interface Whereabouts {
  key: ConversationKey
  mayCreate: boolean
  /** The prompt's id, when the caller chose it. */
  messageId?: string
}

/** Nothing, for a run that is not saved. */
export async function findConversation(
  run: Pick<Run, 'runtime' | 'agent' | 'settings' | 'participant'>,
  input: RunInput,
  saveAs: RunHooks['saveAs'],
): Promise<Whereabouts | undefined> {
  const { runtime, settings, participant } = run
  if (!participant) return saveAs && { key: keyOf(saveAs), mayCreate: true, messageId: saveAs.messageId }

  const agent = run.agent.name
  if (!agent) throw new AiError('config', 'An agent needs a name to be remembered.')
  const owner = ownerOf(participant)
  const { conversationId, continueLast } = settings
  const messageId = settings.messageId == null ? undefined : checkId('messageId', settings.messageId)
  if (conversationId != null) {
    return {
      key: keyOf({ participant, conversationId }),
      mayCreate: input.kind === 'prompt' && settings.create === true,
      messageId,
    }
  }
  if (continueLast) {
    const [last] = (await withStore(runtime, (store) => store.list(owner, { agent, limit: 1 }))).items
    if (last) return { key: { owner, id: last.id }, mayCreate: false, messageId }
  }
  if (input.kind === 'prompt') return { key: { owner, id: crypto.randomUUID() }, mayCreate: true, messageId }
  const subject = input.kind === 'decisions' ? 'A call with decisions' : input.kind
  throw continueLast
    ? new AiError('conversation-not-found', `This participant has no conversation with "${agent}".`)
    : new AiError('config', `${subject} needs a conversationId, or continueLast.`)
}
