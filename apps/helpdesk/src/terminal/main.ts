import { userInfo } from 'node:os'
import { createInterface } from 'node:readline'
import { parseArgs } from 'node:util'
import type { Provider } from '@troupe/ai'
import { local } from '@troupe/local'
import { createHelpdesk, sampleQuestion } from '../helpdesk.ts'
import { chosenModels, hostedProvider } from '../models/hosted.ts'
import { replayProvider } from '../models/replay.ts'
import { openDatabase } from '../shop/database.ts'
import { Chat } from './chat.ts'
import { progressReporter } from './progress.ts'
import { Screen } from './screen.ts'

const usage = `Usage: pnpm start [--continue] [question]

With a question, answers it; --continue asks it in the last conversation.
Without one, opens a chat in a terminal, or else answers a sample question.`

const waysToGoOn = `To get a real model, do one of these:
  - set a key, such as ANTHROPIC_API_KEY, OPENAI_API_KEY or GEMINI_API_KEY;
  - set OPENAI_COMPATIBLE_URL and HELPDESK_MODEL to a server of your own, such as Ollama or llama.cpp;
  - let this machine reach huggingface.co, or set HELPDESK_MODEL to a model's folder.`

const screen = new Screen(process.stdout)
const inProcess = local({ models: chosenModels(), onProgress: progressReporter(process.stderr) })

/** The first provider with a key, else the in-process model, else a replay if that can answer. */
async function chooseProvider(question: string): Promise<Provider> {
  const hosted = await hostedProvider()
  if (hosted) return hosted
  screen.note(`No provider's key is set, so ${inProcess.text.models.default} answers, inside this process.`)
  try {
    await inProcess.load()
    return inProcess
  } catch (cause) {
    const problem = `No model could be had. ${(cause as Error).message}\n${waysToGoOn}`
    if (question && wordsOf(question) !== wordsOf(sampleQuestion)) throw new Error(problem, { cause })
    const replay = replayProvider()
    screen.note(problem, 'yellow')
    screen.note(
      `REPLAY: no model is running. This is what ${replay.exchange.model} replied on ${replay.exchange.recordedOn}.`,
      'yellow',
    )
    return replay
  }
}

const wordsOf = (text: string) => text.toLowerCase().match(/\w+/g)?.join(' ')

async function main(): Promise<void> {
  const options = { continue: { type: 'boolean', short: 'c' }, help: { type: 'boolean', short: 'h' } } as const
  const { values, positionals } = parseArgs({ options, allowPositionals: true })
  if (values.help) return console.log(usage)
  const question = positionals.join(' ').trim()
  const provider = await chooseProvider(question)
  const isReplay = provider.name === 'replay'
  const opensChat = !question && !isReplay && process.stdin.isTTY && process.stdout.isTTY

  // A replay is no conversation of the user's, so it is not kept.
  const db = await openDatabase(isReplay ? ':memory:' : undefined)
  const input = createInterface({ input: process.stdin, output: process.stdout })
  const lines = input[Symbol.asyncIterator]()
  let isOpen = true
  input.on('close', () => (isOpen = false))
  async function ask(prompt: string) {
    input.setPrompt(prompt)
    if (isOpen) input.prompt()
    else process.stdout.write(prompt)
    return (await lines.next()).value as string | undefined
  }
  const chat = new Chat(createHelpdesk(db, provider), { type: 'staff', id: userInfo().username }, { screen, ask })
  input.on('SIGINT', () => chat.interrupt() || input.close())

  try {
    if (opensChat || values.continue) await chat.continueLast()
    if (opensChat) return await chat.converse()
    if (!question) screen.note(`> ${sampleQuestion}`)
    await chat.send(question || sampleQuestion)
  } finally {
    input.close()
    await db.destroy()
  }
}

try {
  await main()
} catch (error) {
  console.error(`\n${(error as Error).message}`)
  process.exitCode = 1
}
await inProcess.close()
