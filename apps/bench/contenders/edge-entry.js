// What the bundle rows measure. The bundler puts a file from text/ in the place of `contender`.
import { z } from 'zod'

export { setUp } from 'contender'
export const input = z.object({ query: z.string(), limit: z.number().optional(), order: z.enum(['newest', 'best']) })
