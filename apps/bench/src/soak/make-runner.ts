import { AiError, createAi, tool } from '@troupe/ai'
import { memoryStore } from '@troupe/ai/memory'
import { formats, greetingText, key } from '@troupe/integration/faults'
import assert from 'node:assert/strict'
import { setImmediate } from 'node:timers/promises'
import { inspect } from 'node:util'
import { type SoakCase, soakCases } from './cases.ts'

const cases = soakCases('')

/** Takes the next choice out of a run's number, so that consecutive runs go through every combination. */
function chooser(number: number) {
  return <Choice>(choices: readonly Choice[]): Choice => {
    const choice = choices[number % choices.length]!
    number = Math.floor(number / choices.length)
    return choice
  }
}

/** Gives a function that makes the run of a given number, on one shared `ai`, and throws if it ends wrongly. */
export function makeRunner(urls: { provider: string; refusing: string }, sharedSignal: AbortSignal) {
  const providers = formats.flatMap((format) => {
    const url = `${urls.provider}/${format.name}`
    return [
      [format.name, format.create({ url, key })],
      [`${format.name}-refusing`, format.create({ url: urls.refusing, key })],
      [`${format.name}-bad-key`, format.create({ url, key: `${key}\n${key}` })],
    ] as const
  })
  const limits = { eventBytes: 32 * 1024, replyBytes: 96 * 1024 }
  const ai = createAi({ providers: Object.fromEntries(providers), conversations: memoryStore(), limits })
  const agent = ai.agent({ name: 'guide', retries: 0, tools: [weather(() => 'Sunny')] })

  function settingsOf({ consumer, settings }: SoakCase) {
    if (consumer !== 'aborts-in-tool') return { ...settings, signal: sharedSignal }
    const controller = new AbortController()
    return { signal: controller.signal, tools: [weather(() => new Promise(() => controller.abort()))] }
  }

  return async (number: number): Promise<void> => {
    const choose = chooser(number)
    const soakCase = choose(cases)
    const { name, consumer, fails = [] } = soakCase
    const model = ai.model([choose(formats).name, soakCase.provider].filter(Boolean).join('-'))
    const isStream = choose([true, false]) || consumer === 'leaves'
    const participant = choose([{ type: 'user', id: number }, undefined])
    const options = { ...settingsOf(soakCase), model, participant }
    const prompt = `Run ${number} meets ${name}`

    async function stream() {
      const run = agent.stream(prompt, options)
      for await (const event of run) {
        if (consumer === 'leaves' && event.type === 'text-delta') break
        if (consumer === 'slow') await setImmediate()
      }
      return run.response
    }
    const ending = await (isStream ? stream() : agent.prompt(prompt, options)).catch((error: unknown) => {
      if (error instanceof AiError) return error
      throw error
    })
    const isRight =
      ending instanceof AiError ? fails.includes(ending.code) : fails.length === 0 && ending.text === greetingText
    if (!isRight) assert.fail(`${prompt} on ${model}, and ended wrongly: ${inspect(ending)}`)
    const { conversationId } = ending
    if (participant && conversationId) await ai.conversations.delete({ participant, conversationId })
  }
}

const input = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] }
const weather = (execute: () => unknown) => tool({ name: 'weather', description: 'Weather.', input, execute })
