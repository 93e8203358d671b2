import type { Provider } from '@troupe/ai'
import type { local } from '@troupe/local'
import { hostedProvider } from './hosted.ts'
import { isSampleQuestion, replayProvider } from './replay.ts'

const waysToGoOn = `To get a real model, do one of these:
  - set a key, such as ANTHROPIC_API_KEY, OPENAI_API_KEY or GEMINI_API_KEY;
  - set OPENAI_COMPATIBLE_URL and HELPDESK_MODEL to a server of your own, such as Ollama or llama.cpp;
  - let this machine reach huggingface.co, or set HELPDESK_MODEL to a model's folder.`

/** The first provider with a key, else the in-process model, else a replay if that can answer the question. */
export async function chooseProvider(
  inProcess: ReturnType<typeof local>,
  screen: { note(text: string, colour?: 'yellow'): void },
  question?: string,
): Promise<Provider> {
  const hosted = await hostedProvider()
  if (hosted) return hosted
  screen.note(`No provider's key is set, so ${inProcess.text.models.default} answers, inside this process.`)
  try {
    await inProcess.load()
    return inProcess
  } catch (cause) {
    const problem = `No model could be had. ${(cause as Error).message}\n${waysToGoOn}`
    if (question && !isSampleQuestion(question)) throw new Error(problem, { cause })
    const replay = replayProvider()
    screen.note(problem, 'yellow')
    screen.note(
      `REPLAY: no model is running. This is what ${replay.exchange.model} replied on ${replay.exchange.recordedOn}.`,
      'yellow',
    )
    return replay
  }
}
