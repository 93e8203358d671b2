import { recordingsSuite } from '@troupe/recordings'
import { test } from 'vitest'
import { echo, withLinkedImage } from '../../openai/test/support/recorded.ts'
import { xai } from '../src/index.ts'

recordingsSuite({ test, folder: 'xai', dialects: ['responses', 'images'], create: xai, echo, replies: withLinkedImage })
