import { AiError, type Media } from '@troupe/core'
import { findDisk } from '../files/disks.ts'
import { fittingName } from '../files/identify-file.ts'
import type { Runtime } from '../runtime.ts'
import { checkChoice, checkText } from './input-checks.ts'
import type { ImageResponse, StorableMedia, StoreOptions } from './responses.ts'

export function storable(runtime: Runtime, { bytes, mediaType }: Media): StorableMedia {
  return { bytes, mediaType, store: (options) => store(runtime, { bytes, mediaType }, options) }
}

export function storableImages(runtime: Runtime, generated: Media[]): Pick<ImageResponse, 'images' | 'store'> {
  const images = generated.map((image) => storable(runtime, image)) as ImageResponse['images']
  return { images, store: (options) => images[0].store(options) }
}

async function store({ config }: Runtime, { bytes, mediaType }: Media, options: StoreOptions = {}): Promise<string> {
  if (typeof options !== 'object')
    throw new AiError('invalid-request', 'store takes options, as in store({ as: path }).')
  const { as, visibility = 'private' } = options
  checkChoice('visibility', visibility, ['public', 'private'])
  const disk = typeof options.disk === 'object' ? options.disk : findDisk(config, options.disk).disk
  const given = as === undefined ? '' : checkText('as', as)
  if (given.split(/[\\/]/).includes('..')) throw new AiError('invalid-request', `"${given}" leads out of its folder.`)
  const path = given && !given.endsWith('/') ? given : given + fittingName(crypto.randomUUID(), mediaType)
  try {
    await disk.put(path, bytes, { visibility, contentType: mediaType })
  } catch (cause) {
    throw new AiError('connection', `Could not write "${path}" to the disk. ${String(cause)}`, { cause })
  }
  return path
}
