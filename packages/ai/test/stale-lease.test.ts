import { memoryStore } from '@troupe/ai/memory'
import { expect, onTestFinished, test, vi } from 'vitest'
import { call, participant, setUp, spyTool } from './support/scripted.ts'

/** The process stands still for a minute between saving the tool's start and hearing so. */
function runFrozen(meanwhile) {
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
  const store = memoryStore()
  async function write(lease, change) {
    const outcome = await store.write(lease, change)
    if (change.messages?.some(({ body }) => JSON.parse(body).state === 'started')) {
      vi.setSystemTime(Date.now() + 60_000)
      await meanwhile(store, lease)
    }
    return outcome
  }
  const { ai } = setUp([call('pay', { n: 1 }), 'Paid.'], { conversations: { ...store, write } })
  const pay = spyTool('pay')
  return { pay, response: ai.agent({ name: 'cashier', tools: [pay] }).prompt('Pay.', { participant }) }
}

test('a run that was taken over while it stood still does not start the tool whose start it had saved', async () => {
  const { pay, response } = runFrozen((store, lease) => store.acquire({ ...lease, token: 'rival' }))
  await expect(response).rejects.toMatchObject({ code: 'conversation-busy' })
  expect(pay.execute).not.toHaveBeenCalled()
})

test('a run that stood still past its lease goes on if nobody took over', async () => {
  const { pay, response } = runFrozen(() => {})
  expect(await response).toMatchObject({ text: 'Paid.' })
  expect(pay.execute).toHaveBeenCalledOnce()
})
