import type { ModelMessage, TextRequest, ToolSpec } from '@troupe/core'
import { collectReply } from '../collect-reply.ts'
import { textRequest } from '../requests.ts'
import type { Subject } from './harness.ts'

export const user = (text: string): ModelMessage => ({ role: 'user', parts: [{ type: 'text', text }] })

export const assistant = (text: string): ModelMessage => ({ role: 'assistant', parts: [{ type: 'text', text }] })

export const ask = ({ capability, call }: Subject<'text'>, fields: Partial<TextRequest>) =>
  collectReply(capability.generate(textRequest({ ...call, ...fields })))

export const caseName = (id: string, stream: boolean) => `${id}, ${stream ? 'streamed' : 'whole'}`

export const weatherTool: ToolSpec = {
  name: 'get_weather',
  description: 'Looks up the current weather in one city.',
  inputSchema: {
    type: 'object',
    properties: { city: { type: 'string', description: 'The name of the city.' } },
    required: ['city'],
    additionalProperties: false,
  },
}

export const chat = {
  instructions: 'Answer in one short sentence.',
  earlier: 'My name is Zoë and I live in "Köln".',
  answer: 'Nice to meet you! 👋',
  question: 'What is my name, and where do I live?',
}

export const chatRequest = {
  instructions: chat.instructions,
  messages: [user(chat.earlier), assistant(chat.answer), user(chat.question)],
} satisfies Partial<TextRequest>
