import { acceptedContent, inputRequired, McpServer } from '@modelcontextprotocol/server'
import { z } from 'zod'

const says = (text) => ({ content: [{ type: 'text', text }] })
const form = (message, fields) => inputRequired.elicit({ message, requestedSchema: z.object(fields) })

/** A server of the official SDK that asks two things at once, and then a third. */
export function bookingServer() {
  const server = new McpServer({ name: 'booking', version: '1' }, { instructions: 'Never book twice.' })
  server.registerTool('book', { inputSchema: z.object({ city: z.string() }) }, ({ city }, { mcpReq }) => {
    const state = mcpReq.requestState<string>()
    const answerTo = (key) => acceptedContent<Record<string, string>>(mcpReq.inputResponses, key)
    if (!state) {
      const stay = form('How many nights?', { nights: z.number() })
      const guest = form('In whose name?', { name: z.string() })
      return inputRequired({ inputRequests: { stay, guest }, requestState: 'offer-17' })
    }
    if (state !== 'offer-17') return says(answerTo('check').sure ? `Booked ${city}: ${state}.` : 'Not booked.')
    const order = `${answerTo('stay').nights} nights for ${answerTo('guest').name}`
    return inputRequired({
      inputRequests: { check: form(`Book ${order}?`, { sure: z.boolean() }) },
      requestState: order,
    })
  })
  server.registerTool('wait', {}, ({ mcpReq }) =>
    mcpReq.requestState() ? says('Ready.') : inputRequired({ requestState: 'queued' }),
  )
  return server
}
