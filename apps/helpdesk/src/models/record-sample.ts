// Records sample-exchange.json from the in-process model: `pnpm --filter helpdesk record-sample`.
import { writeFileSync } from 'node:fs'
import type { ModelEvent, TextCapability } from '@troupe/ai'
import { local } from '@troupe/local'
import { createHelpdesk, sampleQuestion } from '../helpdesk.ts'
import { openDatabase } from '../shop/database.ts'
import { type Exchange, exchangeFile } from './replay.ts'

const provider = local()
const replies: ModelEvent[][] = []
const text: TextCapability = {
  models: provider.text.models,
  async *generate(request) {
    replies.push([])
    for await (const event of provider.text.generate(request)) {
      if (event.type !== 'progress') replies.at(-1)!.push(event)
      yield event
    }
  },
}

const db = await openDatabase(':memory:')
const { assistant } = createHelpdesk(db, { name: 'local', text })
const { model } = await assistant.stream(sampleQuestion, { participant: { type: 'staff', id: 'recorder' } }).response
const exchange: Exchange = { model, recordedOn: new Date().toISOString().slice(0, 10), replies }
writeFileSync(exchangeFile, `${JSON.stringify(exchange)}\n`)
await Promise.all([provider.close(), db.destroy()])
