import { collectReply, json, replay, textRequest } from '@troupe/contract-tests'
import { gemini } from '../src/index.ts'

export const chunk = (parts, candidate = {}) => ({ candidates: [{ content: { role: 'model', parts }, ...candidate }] })

export const finished = (parts, candidate = {}) => chunk(parts, { finishReason: 'STOP', ...candidate })

export const weather = {
  name: 'weather',
  description: 'Get the weather.',
  inputSchema: { type: 'object', properties: { city: { type: 'string' } } },
}

export const ask = (server, fields = {}) =>
  collectReply(gemini(server).text.generate(textRequest({ model: 'gemini-4-hydrogen', ...fields })))

/** The body that a text request becomes, and the warnings about it. */
export const sentFor = (fields) =>
  replay([json(finished([{ text: 'Hi.' }]))], async (server) => {
    const { warnings } = await ask(server, fields)
    return { body: server.requests[0].json, warnings }
  })
