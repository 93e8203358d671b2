// Runs in a process of its own, so that the soak measures the client alone.
import { fail, formats, loopback } from '@troupe/integration/faults'
import { soakCases } from './cases.ts'

const elsewhere = await loopback(() => {
  throw new Error('A redirect to another origin was followed.')
})
const cases = new Map(soakCases(elsewhere.url).map((each) => [each.name, each]))
const requestCounts = new Map<string, number>()

const provider = await loopback((request) => {
  const [prompt = '', name = ''] = /Run \d+ meets ([\w-]+)/.exec(request.body) ?? []
  const earlier = requestCounts.get(prompt) ?? 0
  requestCounts.set(prompt, earlier + 1)
  const { wire } = formats.find((format) => request.path.startsWith(`/${format.name}/`))!
  const respond = cases.get(name)?.replies[earlier] ?? fail(400)
  respond(request, wire)
})

process.on('disconnect', () => process.exit())
process.send!(provider.url)
