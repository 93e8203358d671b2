import { styleText } from 'node:util'
import type { AgentResponse, StreamedRun } from '@troupe/ai'
import { printable } from '../printable.ts'

/** A line of our own. It goes to standard error, which leaves the model's words alone on standard output. */
export function note(text: string, colour: 'dim' | 'cyan' | 'yellow' | 'red' = 'dim'): void {
  console.error(styleText(colour, printable(text), { stream: process.stderr }))
}

export async function showRun<Response extends AgentResponse>(run: StreamedRun<Response>): Promise<Response> {
  let isMidLine = false
  function endLine() {
    if (isMidLine) process.stdout.write('\n')
    isMidLine = false
  }
  try {
    for await (const event of run) {
      if (event.type === 'text-delta') {
        const text = printable(event.text)
        process.stdout.write(text)
        if (text) isMidLine = !text.endsWith('\n')
      } else if (event.type === 'tool-call') {
        endLine()
        note(`→ ${event.agent ? `${event.agent}: ` : ''}${event.name} ${JSON.stringify(event.input)}`, 'cyan')
      } else if (event.type === 'tool-result') {
        note(`← ${event.name} ${JSON.stringify(event.output)}`, event.isError ? 'yellow' : 'cyan')
      }
    }
  } finally {
    endLine()
  }
  const response = await run.response
  const { status, provider, model, usage, warnings } = response
  for (const warning of warnings) note(warning, 'yellow')
  if (status === 'rejected') note('Rejected.', 'yellow')
  else note(`${provider}/${model}: ${usage.inputTokens} tokens in, ${usage.outputTokens} out`)
  return response
}
