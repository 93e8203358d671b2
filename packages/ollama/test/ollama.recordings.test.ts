import { collectReply, replay, textRequest } from '@troupe/contract-tests'
import { readEntries, recordingsSuite } from '@troupe/recordings'
import { expect, test } from 'vitest'
import { ollama } from '../src/index.ts'

recordingsSuite({
  test,
  folder: 'ollama',
  dialects: ['ollama-chat', 'embeddings'],
  create: ollama,
  unseenFields: {
    truncate: 'Ollama 0.24.0 honours it: see the service tests.',
    shift: 'Ollama 0.24.0 takes it: see the service tests.',
  },
})

test('ollama sends back a call and its result as the tool loop that was recorded in two files does', () => {
  const entries = readEntries('ollama')
  const [first, second] = ['text-stream-tools-qwen3-5-2b-8c4f1#0', 'text-stream-reasoning-qwen3-5-2b-c6996#0'].map(
    (name) => entries.find(({ id }) => id === name)!,
  )
  return replay([first.reply, second.reply], async (server) => {
    const ask = (fields) =>
      collectReply(ollama(server).text.generate(textRequest({ model: 'm', stream: true, ...fields })))
    const { parts, toolCalls } = await ask({})
    const results = toolCalls.map(({ id, name }) => ({ type: 'tool-result', callId: id, name, output: 363.89 }))
    await ask({
      messages: [
        { role: 'assistant', parts },
        { role: 'tool', parts: results },
      ],
    })
    expect(server.requests[1].json.messages).toMatchObject(second.body.messages.slice(1))
  })
})
