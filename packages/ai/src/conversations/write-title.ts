import type { ConversationKey } from '@troupe/core'
import type { Run } from '../loop/run.ts'
import { startRun } from '../loop/start-run.ts'
import { withStore } from './store-access.ts'
import { titleFrom } from './title.ts'

const instructions =
  'Write a title of at most six words for a conversation that begins with this message, in its language. Reply with the title alone.'
const readLength = 2000

/** Has `titleModel`, if there is one, name a new conversation. It never rejects: the first prompt stays the title. */
export function writeTitle(run: Run, key: ConversationKey, prompt: string): Promise<void> | undefined {
  const { runtime, context, signal } = run
  const model = runtime.config.titleModel
  if (!model || !prompt.trim()) return undefined

  const writer = { runtime, definition: { instructions, model, timeoutMs: 15_000, retries: 0 } }
  const input = { kind: 'prompt', text: prompt.trim().slice(0, readLength) } as const
  return startRun(writer, input, { context, signal }, { parentRunId: run.ids.runId })
    .response.then(async ({ text }) => {
      const title = titleFrom(text).replace(/^["'“*#\s]+|["'”*\s]+$/g, '')
      await withStore(runtime, async (store) => {
        const isUnchanged = (await store.get(key))?.title === titleFrom(prompt)
        if (title && isUnchanged) await store.rename(key, title)
      })
    })
    .catch((error: unknown) => void run.warnings.add(`The title could not be written. ${String(error)}`))
}
