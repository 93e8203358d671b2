import type { FileData } from '@troupe/core'

const extensions: [RegExp, string][] = [
  [/\/(x-)?(wav|wave|vnd\.wave)$/, 'wav'],
  [/^audio\/(x-)?(mpeg|mp3|mpga)$/, 'mp3'],
  [/^audio\/(x-)?(mp4|m4a)$/, 'm4a'],
  [/^video\/mp4$/, 'mp4'],
  [/\/(ogg|opus)$/, 'ogg'],
  [/\/webm$/, 'webm'],
  [/\/(x-)?flac$/, 'flac'],
]

/** Servers read the format from the name, and may know one extension for each: `.ogg`, say, but not `.oga`. */
export function audioUpload(audio: FileData): FileData {
  const [mediaType = ''] = audio.mediaType.split(';')
  const extension = extensions.find(([types]) => types.test(mediaType))?.[1]
  return extension ? { ...audio, name: `${audio.name.replace(/\.\w+$/, '')}.${extension}` } : audio
}
