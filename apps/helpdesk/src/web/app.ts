import type { Participant } from '@troupe/ai'
import { chatHandler, toUIMessages } from '@troupe/use-chat'
import { Hono } from 'hono'
import { csrf } from 'hono/csrf'
import { secureHeaders } from 'hono/secure-headers'
import { getMimeType } from 'hono/utils/mime'
import type { Helpdesk } from '../helpdesk.ts'
import { reportChannel } from './channels.ts'
import { signIn, staffOf } from './staff.ts'

export interface Site {
  /** The page's files by name. */
  files: Map<string, string>
  model: string
  isReplay?: boolean
  /** The names under which the server answers. By default, any. */
  hostnames?: string[]
}

const reportPrompt = 'Which of the latest orders need attention, and why?'

export function createApp({ ai, assistant, reporter }: Helpdesk, { files, model, isReplay, hostnames }: Site) {
  const app = new Hono<{ Variables: { participant: Participant } }>()
  const chat = chatHandler(assistant, {
    participant: (request) => staffOf(request.headers.get('cookie')),
    repeatTools: ['look_up_order', 'search_policies', 'check_invoice', 'look_up_invoice'],
  })

  const contentSecurityPolicy = { defaultSrc: ["'self'"], imgSrc: ["'self'", 'data:'], frameAncestors: ["'none'"] }
  app.use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false }), csrf(), async (c, next) =>
    !hostnames || hostnames.includes(new URL(c.req.url).hostname)
      ? next()
      : c.text('To be reached under another name than localhost, set HELPDESK_HOST.', 403),
  )
  app.use('/api/*', async (c, next) => {
    const participant = staffOf(c.req.header('cookie'))
    if (!participant) return c.text('Reload the page to sign in.', 401)
    c.set('participant', participant)
    return next()
  })

  app.get('/api/session', (c) => c.json({ model, isReplay, channel: reportChannel(c.var.participant) }))
  app.all('/api/chat/*', (c) => chat(c.req.raw))

  app.post('/api/reports', async (c) => {
    const { participant } = c.var
    const job = await reporter.queue(reportPrompt, { participant, channel: reportChannel(participant) })
    return c.json({ runId: job.id }, 202)
  })
  app.get('/api/reports/latest', async (c) => {
    const { participant } = c.var
    const [latest] = (await ai.conversations.list({ participant, agent: reporter.name, limit: 1 })).items
    if (!latest) return c.json(null)
    const { items } = await ai.conversations.messages({ participant, conversationId: latest.id })
    return c.json(toUIMessages(reporter, items, latest).at(-1) ?? null)
  })

  app.get('/:name?', signIn, (c) => {
    const name = c.req.param('name') ?? 'index.html'
    const content = files.get(name)
    return content ? c.body(content, 200, { 'content-type': getMimeType(name)! }) : c.notFound()
  })
  return app
}
