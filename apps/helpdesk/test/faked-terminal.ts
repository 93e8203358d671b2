// `pnpm start` with a fake model, which repeats what it is told, and refunds 200 on "Refund".
import { callTool, fakeAi } from '@troupe/testing'
import { terminalCommand } from '../src/terminal/command.ts'

await terminalCommand(({ ai, assistant }) => {
  fakeAi(ai).agent(assistant, ({ text, step }) =>
    text === 'Refund' && step === 0 ? callTool('refund_order', { order: 1041, amount: 200 }) : `You said: ${text}`,
  )
})
