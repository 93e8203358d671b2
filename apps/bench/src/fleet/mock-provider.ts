import type { ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { loopback } from '@troupe/integration/faults'

const callsByStep = [['reserve', 'charge'], ['ship']]
export const toolNames = callsByStep.flat()
export const answerFor = (order: number) => `Order ${order} is on its way.`
const deltaGapMs = 10

interface ChatRequest {
  messages: { role: string; content: unknown }[]
}

function deltasFor({ messages }: ChatRequest): object[] {
  const order = Number(/order (\d+)/.exec(JSON.stringify(messages))![1])
  const names = callsByStep[messages.filter(({ role }) => role === 'assistant').length]
  if (!names)
    return answerFor(order)
      .split(/(?= )/)
      .map((content) => ({ content }))
  return names.map((name, index) => {
    const call = { name, arguments: JSON.stringify({ order }) }
    return { tool_calls: [{ index, id: `call_${name}`, type: 'function', function: call }] }
  })
}

async function stream(deltas: object[], response: ServerResponse): Promise<void> {
  const frame = (choice: object) => `data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}\n\n`
  response.setHeader('content-type', 'text/event-stream')
  for (const delta of deltas) {
    response.write(frame({ delta }))
    await sleep(deltaGapMs)
  }
  response.end(`${frame({ delta: {}, finish_reason: 'stop' })}data: [DONE]\n\n`)
}

/** Streams Chat Completions. A reply depends on the history alone, so a run that lost a step would call its tools again. */
export const mockProvider = () =>
  loopback(({ body, response }) => void stream(deltasFor(JSON.parse(body) as ChatRequest), response))
