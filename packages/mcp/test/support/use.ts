import { mcpServer } from '@troupe/mcp'
import { onTestFinished } from 'vitest'
import { call, setUp } from '../../../ai/test/support/scripted.ts'

export function connect(options) {
  const server = mcpServer(options)
  onTestFinished(() => server.close())
  return server
}

/** Has a model call one of the tools, and gives the result as that model is sent it. */
export async function resultOf(tools, name, input = {}, options = {}) {
  const { ai, requests } = setUp([call(name, input), 'Done.'])
  await ai.agent({ tools }).prompt('Go.', options)
  const parts = requests[1].messages.flatMap((message) => message.parts)
  return { ...parts.find(({ type }) => type === 'tool-result'), files: parts.filter(({ type }) => type === 'file') }
}
