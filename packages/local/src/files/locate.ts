import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readdir, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { AiError } from '@troupe/core'
import { isWeightsFile, settingsFiles } from '../convert/checkpoint.ts'
import { type Converter, converterFor } from '../convert/convert.ts'
import type { LocalOptions, Progress } from '../options.ts'
import { buildOnce, cacheFolder, expandPath } from './cache.ts'
import { chooseGguf } from './choose-gguf.ts'
import { openRepository } from './hub.ts'

const hubPrefix = /^(hf:|(https:\/\/)?(huggingface|hf)\.co\/)/i
const hubName = /^(\w[\w.-]*\/\w[\w.-]*)\/?(?::([\w.-]+))?$/
const converted = 'model.gguf'

/** The path of a model's GGUF file, which is downloaded or converted if need be. */
export async function locate(model: string, options: LocalOptions, signal: AbortSignal): Promise<string> {
  const cache = cacheFolder(options.cacheDir)
  const report = (stage: Progress['stage'], file: string) => (completed: number, total?: number) =>
    options.onProgress?.({ model, stage, file, completed, total })

  async function ggufIn(folder: string): Promise<string | undefined> {
    const [first] = chooseGguf(model, await readdir(folder))
    return first && join(folder, first)
  }

  async function cached(name: string, build: (scratch: string) => Promise<string>): Promise<string> {
    const folder = join(cache, name)
    await buildOnce(folder, build, signal)
    const file = await ggufIn(folder)
    if (!file) throw new AiError('config', `${folder} has lost its model. Delete that folder.`)
    return file
  }

  function prepareConversion(folder: string): Promise<Converter> {
    return converterFor(folder).catch((cause: Error) => {
      const message = `${model} cannot be used: ${cause.message}. Name a GGUF edition of the model instead.`
      throw new AiError('unsupported', message, { cause })
    })
  }

  async function convertInto(folder: string, convert: Converter): Promise<string> {
    await mkdir(folder, { recursive: true })
    await convert(join(folder, converted), report('convert', converted), signal)
    return folder
  }

  async function fromFolder(folder: string): Promise<string> {
    const file = await ggufIn(folder)
    if (file) return file
    const name = `${basename(folder)}+${await fingerprint(folder)}`
    return cached(name, async (scratch) => convertInto(scratch, await prepareConversion(folder)))
  }

  async function fromHub(name: string, quantization: string | undefined, scratch: string): Promise<string> {
    const repository = await openRepository(name, options, signal)
    const { commit, files } = repository
    const [source, finished] = [join(scratch, commit, 'source'), join(scratch, commit, 'finished')]
    async function download(wanted: string[], target: (file: string) => string) {
      for (const file of wanted) await repository.download(file, target(file), report('download', file))
    }

    const parts = chooseGguf(model, files, quantization)
    if (parts.length > 0) {
      await download(parts, (file) => join(finished, basename(file)))
      return finished
    }
    const weights = files.filter(isWeightsFile)
    if (weights.length === 0) {
      throw new AiError('unsupported', `${model} has neither GGUF nor safetensors weights. Name a GGUF edition of it.`)
    }
    const settings = files.filter((file) => settingsFiles.includes(file))
    await download(settings, (file) => join(source, file))
    const convert = await prepareConversion(source)
    await download(weights, (file) => join(source, file))
    return convertInto(finished, convert)
  }

  const path = model.startsWith('file:') ? fileURLToPath(model) : expandPath(model)
  if (model && existsSync(path)) return (await stat(path)).isDirectory() ? fromFolder(path) : path

  const [, name, quantization] = hubName.exec(model.replace(hubPrefix, '')) ?? []
  if (!name || /\.gguf$/i.test(name)) {
    throw new AiError(
      'config',
      `There is no model at ${path}, and '${model}' is not a hub's name such as 'owner/name'.`,
    )
  }
  const folderName = [...name.split('/'), quantization?.toUpperCase()].filter(Boolean).join('+')
  return cached(folderName, (scratch) => fromHub(name, quantization, scratch))
}

/** Changes when the folder's model does, so that a model that was trained further is converted again. */
async function fingerprint(folder: string): Promise<string> {
  const hash = createHash('sha256').update(folder)
  const weights = (await readdir(folder)).filter(isWeightsFile).toSorted()
  for (const name of [...settingsFiles, ...weights]) {
    const details = await stat(join(folder, name)).catch(() => undefined)
    hash.update(`\0${name}:${details?.size}:${details?.mtimeMs}`)
  }
  return hash.digest('hex').slice(0, 16)
}
