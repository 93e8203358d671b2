import { type Ai, similaritySearch } from '@troupe/ai'
import { knexVectors } from '@troupe/vectors-knex'
import type { Knex } from 'knex'
import { expectTypeOf } from 'vitest'
import { z } from 'zod'

declare const ai: Ai
declare const db: Knex

const context = z.object({ tenant: z.string() })
const overTable = knexVectors(db, { dimensions: 3, embed: ai.embed }).similaritySearch({
  table: 'articles',
  column: 'embedding',
  columns: ['body'],
  context,
  where: (run) => ({ tenant: run.context.tenant }),
  scope: (_, run) => expectTypeOf(run.context).toEqualTypeOf<{ tenant: string }>(),
})
const overFunction = similaritySearch({ context, search: (query, run) => db('a').where(run.context.tenant, query) })

ai.agent({ context, tools: [overTable, overFunction] })
ai.agent({ tools: [similaritySearch({ search: () => [] })] })
// @ts-expect-error The agent's context has no tenant.
ai.agent({ context: z.object({ user: z.string() }), tools: [overTable] })
// @ts-expect-error Nor for this form.
ai.agent({ context: z.object({ user: z.string() }), tools: [overFunction] })
