import { afterEach, expect, test, vi } from 'vitest'
import { hostedProvider } from '../src/models/hosted.ts'
import { modelSettings } from './desk.ts'

afterEach(() => vi.unstubAllEnvs())

function providerFor(settings) {
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value)
  return hostedProvider()
}

test('a blank key is passed over, and HELPDESK_MODEL names the model', async () => {
  expect(await providerFor({ ...modelSettings, OPENAI_API_KEY: '' })).toMatchObject({
    name: 'openai-compatible',
    text: { models: { default: 'small' } },
  })
})

test('the first key that is set chooses the provider', async () => {
  const provider = await providerFor({ ...modelSettings, OPENAI_API_KEY: 'key', ANTHROPIC_API_KEY: 'key' })
  expect(provider.name).toBe('anthropic')
})

test('a provider with no default model asks for one', async () => {
  await expect(providerFor({ ...modelSettings, HELPDESK_MODEL: '' })).rejects.toThrow('Set HELPDESK_MODEL.')
})
