import { embeddingsSuite, filesSuite, imageSuite, textSuite } from '@troupe/contract-tests'
import { test } from 'vitest'
import {
  fixture,
  noPurpose,
  writtenEmbeddings,
  writtenFiles,
  writtenImage,
  writtenText,
} from '../../openai/test/support/written.ts'
import { azure } from '../src/index.ts'

const suite = (name) => ({ test, create: azure, model: 'my-deployment', fixture: fixture(`azure/${name}`) })

textSuite({ ...suite('text'), written: writtenText })
imageSuite({ ...suite('image'), written: writtenImage })
embeddingsSuite({ ...suite('embeddings'), written: writtenEmbeddings, omit: noPurpose })
filesSuite({ ...suite('files'), written: writtenFiles })
