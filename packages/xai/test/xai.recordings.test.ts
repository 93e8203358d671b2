import { recordingsSuite } from '@troupe/recordings'
import { echo, withLinkedImage } from '@troupe/test-support/responses'
import { test } from 'vitest'
import { xai } from '../src/index.ts'

recordingsSuite({ test, folder: 'xai', dialects: ['responses', 'images'], create: xai, echo, replies: withLinkedImage })
