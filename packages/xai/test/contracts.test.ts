import { imageSuite, json, textSuite } from '@troupe/contract-tests'
import { fixture } from '@troupe/test-support'
import { writtenText } from '@troupe/test-support/responses'
import { test } from 'vitest'
import { xai } from '../src/index.ts'

const suite = (name) => ({
  test,
  create: xai,
  fixture: fixture(`xai/${name}`),
  errorBody: (error) => ({ code: 'Some request was refused', error }),
})

textSuite({ ...suite('text'), written: writtenText })
imageSuite({
  ...suite('image'),
  written: {
    from: 'the types of @ai-sdk/xai 5.0.43',
    reply: ({ png }) =>
      json({ data: [{ b64_json: png.toString('base64'), mime_type: 'image/png', respect_moderation: true }] }),
  },
})
