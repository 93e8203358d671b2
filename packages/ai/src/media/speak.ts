import type { Runtime } from '../runtime.ts'
import { checkText } from './input-checks.ts'
import { operate } from './operate.ts'
import type { SpeakOptions } from './options.ts'
import type { SpeakResponse } from './responses.ts'
import { storable } from './storable.ts'

export async function speak(runtime: Runtime, text: string, options: SpeakOptions = {}): Promise<SpeakResponse> {
  const input = { text: checkText('The text to speak', text), voice: options.voice, instructions: options.instructions }
  return operate(runtime, { name: 'speak', capability: 'speech', input, options }, async ({ request }) =>
    storable(runtime, await request((ability, call) => ability.generate({ ...call, ...input }))),
  )
}
