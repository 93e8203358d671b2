import { createAi, tool } from '@troupe/ai'
import { anthropic } from '@troupe/anthropic'
import { openai } from '@troupe/openai'
import { openaiCompatible } from '@troupe/openai-compatible'
import assert from 'node:assert/strict'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'

// The model is tiny and sampled greedily. These prompts are ones that it gets right: try any change on both servers.

const servers = [
  { server: 'ollama', variables: 'TROUPE_OLLAMA' },
  { server: 'llama.cpp', variables: 'TROUPE_LLAMA_CPP' },
]

const formats = {
  Responses: (settings, server) => openai({ ...settings, server }),
  Messages: (settings) => anthropic({ ...settings, key: 'not-checked' }),
  'Chat Completions': (settings) => openaiCompatible(settings),
}

function setting(name) {
  assert.ok(
    process.env[name],
    `${name} is not set. Start the servers with .ci/model-servers and export what it prints.`,
  )
  return process.env[name]
}

describe.each(servers)('an agent on $server', ({ server, variables }) => {
  describe.each(Object.keys(formats))('over %s', (format) => {
    function agent(settings = {}) {
      const models = { text: { default: setting(`${variables}_MODEL`) } }
      const local = formats[format]({ url: `${setting(`${variables}_URL`)}/v1`, models }, server)
      return createAi({ providers: { local } }).agent({ maxTokens: 100, retries: 0, ...settings })
    }

    test('streams text', async () => {
      const run = agent().stream('What is the capital of France?')
      const events = await Array.fromAsync(run)
      const deltas = events.filter(({ type }) => type === 'text-delta').map(({ text }) => text)
      const { text, finishReason, usage } = await run.response

      expect(text).toContain('Paris')
      expect(deltas.length).toBeGreaterThan(1)
      expect(deltas.join('')).toBe(text)
      expect([finishReason, events.at(-1).type]).toEqual(['stop', 'finish'])
      expect(Math.min(usage.inputTokens, usage.outputTokens)).toBeGreaterThan(0)
    })

    test('gives structured output', async () => {
      // Neither server enforces a schema over Messages, so the history shows what is wanted.
      const messages = [
        { role: 'user', content: 'What is the capital of Italy?' },
        { role: 'assistant', content: '{"city": "Rome"}' },
      ]
      const geographer = agent({ messages, output: z.object({ city: z.string() }) })

      expect((await geographer.prompt('What is the capital of France?')).output).toEqual({ city: 'Paris' })
    })

    test.each(['whole', 'streamed'])('calls a tool and answers from its result, %s', async (way) => {
      const execute = vi.fn(() => 'Sunny, 21 degrees')
      const input = z.object({ city: z.string() })
      const forecaster = agent({
        tools: [tool({ name: 'get_weather', description: 'Get the weather in a city.', input, execute })],
      })
      const question = 'What is the weather in Paris?'
      const response = await (way === 'whole' ? forecaster.prompt(question) : forecaster.stream(question).response)

      expect(execute).toHaveBeenCalledExactlyOnceWith({ city: 'Paris' }, expect.anything())
      expect(response.steps.map(({ finishReason }) => finishReason)).toEqual(['tool-calls', 'stop'])
      expect(response.steps[1].text).toContain('21')
    })
  })
})
