import { providerCall, replay } from '@troupe/contract-tests'
import { readEntries, recordingsSuite } from '@troupe/recordings'
import { expect, test } from 'vitest'
import { elevenlabs } from '../src/index.ts'

recordingsSuite({ test, folder: 'elevenlabs', dialects: ['speech', 'transcription'], create: elevenlabs })

const audio = { bytes: new Uint8Array(1), mediaType: 'audio/mpeg', name: 'call.mp3' }

test.each(readEntries('elevenlabs').filter(({ dialect }) => dialect === 'transcription'))(
  'elevenlabs $id gives segments that hold all of its words, times and speakers',
  ({ reply }) =>
    replay([reply], async (server) => {
      const { segments } = await elevenlabs(server).transcription.transcribe({ ...providerCall(), model: 'm', audio })
      const words = JSON.parse(Buffer.from(reply.body).toString()).words.filter(({ type }) => type !== 'spacing')
      const spoken = (list, speaker: string) =>
        list.flatMap((item) => item.text.split(/\s+/).map((word) => [word, item[speaker]]))
      expect(spoken(segments, 'speaker')).toEqual(spoken(words, 'speaker_id'))
      expect([segments[0].start, segments.at(-1).end]).toEqual([words[0].start, words.at(-1).end])
    }),
)
