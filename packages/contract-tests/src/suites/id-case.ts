import type { Capability } from '@troupe/core'
import assert from 'node:assert/strict'
import { json } from '../http/reply.ts'
import type { Harness, Subject } from './harness.ts'

const hostileIds = ['x/../../../escaped', 'x?escaped=1', 'x#']

/** Each of `acts` calls a method with the id, which it may either encode or refuse. */
export function idCase<Name extends Capability, Script, Case extends string>(
  harness: Harness<Name, Script, Case>,
  acts: ((subject: Subject<Name>, id: string) => Promise<unknown>)[],
) {
  return {
    'an id stays an id, whatever characters it holds': async () => {
      for (const act of acts) {
        await harness.answering([json({ error: { message: 'Not found.' } }, { status: 404 })], async (subject) => {
          for (const id of hostileIds) await Promise.allSettled([act(subject, id)])
          for (const { url } of subject.requests) {
            const escaped = /\/(escaped|x)(\/|$)/.test(url.pathname) || url.searchParams.has('escaped')
            assert.ok(!escaped, `An id changed the request’s target to ${url.pathname}${url.search}.`)
          }
        })
      }
    },
  }
}

export function assertTargets({ requests }: Pick<Subject<Capability>, 'requests'>, id: string, what: string): void {
  const { pathname = '' } = requests.at(-1)?.url ?? {}
  assert.ok(decodeURIComponent(pathname).includes(id.split('/').at(-1)!), `The request does not name ${what}.`)
}
