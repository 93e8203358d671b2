import { createHash, randomUUID } from 'node:crypto'
import type { Participant } from '@troupe/ai'
import type { MiddlewareHandler } from 'hono'
import { setCookie } from 'hono/cookie'
import { parse } from 'hono/utils/cookie'

// The example has no accounts: each browser is one member of staff. Your own sign-in takes the place of this file.
const cookieName = 'helpdesk_staff'
const year = 365 * 24 * 60 * 60

export function staffOf(cookies: string | null | undefined): Participant | undefined {
  const secret = parse(cookies ?? '', cookieName)[cookieName]
  return secret ? { type: 'staff', id: createHash('sha256').update(secret).digest('hex') } : undefined
}

export const signIn: MiddlewareHandler = async (c, next) => {
  if (!staffOf(c.req.header('cookie'))) {
    setCookie(c, cookieName, randomUUID(), { httpOnly: true, sameSite: 'Lax', maxAge: year })
  }
  await next()
}
