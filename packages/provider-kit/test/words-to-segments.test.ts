import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { wordsToSegments } from '../src/index.ts'

const timed = (...texts: string[]) => texts.map((text, at) => ({ text, start: at, end: at + 0.5 }))
const textsOf = (transcript: string, words) => wordsToSegments(transcript, words).map(({ text }) => text)

test('a segment ends with its sentence, and keeps marks that the words lack', () => {
  expect(wordsToSegments('Hola, Ana. ¿Qué tal?', timed('Hola', 'Ana', 'Qué', 'tal'))).toEqual([
    { text: 'Hola, Ana.', start: 0, end: 1.5 },
    { text: '¿Qué tal?', start: 2, end: 3.5 },
  ])
})

test('a language without spaces is given none', () => {
  expect(textsOf('你好。再见了', timed('你', '好', '再见', '了'))).toEqual(['你好。', '再见了'])
})

test('a new speaker or a pause begins a segment', () => {
  const words = [
    { text: 'so', start: 0, end: 1, speaker: 'A' },
    { text: 'yes', start: 1, end: 2, speaker: 'B' },
    { text: 'and', start: 2.2, end: 3, speaker: 'B' },
    { text: 'then', start: 5, end: 6, speaker: 'B' },
  ]
  expect(textsOf('so yes and then', words)).toEqual(['so', 'yes and', 'then'])
})

test('no text is lost, even where the words differ from the transcript', async () => {
  const word = fc.constantFrom('a', 'b.', 'ab', '¿c?', ' ', 'x')
  await fc.assert(
    fc.asyncProperty(fc.array(word), fc.array(word), async (said, heard) => {
      const transcript = ['a', ...said].join(' ')
      const kept = textsOf(transcript, timed('a', ...heard)).join('')
      expect(kept.replaceAll(' ', '')).toBe(transcript.replaceAll(' ', ''))
    }),
  )
})
