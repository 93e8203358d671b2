// `pnpm web` with fake models. Each answer stops halfway, until the test sends the process a message.
import { once } from 'node:events'
import { callTool, fakeAi } from '@troupe/testing'
import { webCommand } from '../src/web/command.ts'

const answer = { text: ['Half', once(process, 'message'), ' and half.'] }

await webCommand(({ ai, assistant, reporter }) => {
  const fake = fakeAi(ai, { keepQueue: true })
  fake.agent(assistant, ({ step }) => (step === 0 ? callTool('refund_order', { order: 1041, amount: 200 }) : answer))
  fake.agent(reporter, ({ step }) => (step === 0 ? callTool('list_orders') : answer))
})
