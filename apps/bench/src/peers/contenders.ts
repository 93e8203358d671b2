import { join } from 'node:path'

export const contendersFolder = join(import.meta.dirname, '../../contenders')
export const repository = join(import.meta.dirname, '../../../..')

/** `packages` is what an application installs for text, beside zod. */
export const contenders = {
  floor: { title: 'Floor', packages: [] },
  troupe: {
    title: 'Troupe',
    packages: ['@troupe/ai', '@troupe/core', '@troupe/provider-kit', '@troupe/openai-compatible'],
  },
  vercel: { title: 'Vercel', packages: ['ai', '@ai-sdk/openai-compatible'] },
  tanstack: { title: 'TanStack', packages: ['@tanstack/ai', '@tanstack/ai-openai'] },
  'openai-agents': { title: 'OpenAI Agents', packages: ['@openai/agents'] },
} satisfies Record<string, { title: string; packages: string[] }>

export type Contender = keyof typeof contenders

export const everyone = Object.keys(contenders) as Contender[]
