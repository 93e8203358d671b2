import type { Progress } from '@troupe/local'

const megabyte = 1024 * 1024
const smallestShown = 10 * megabyte

/** Reports on a model's large files: on one line in a terminal, and by quarters in a log. */
export function progressReporter(output: NodeJS.WriteStream): (progress: Progress) => void {
  let last = ''
  return ({ stage, file, completed, total = 0 }) => {
    if (total < smallestShown) return
    const stride = output.isTTY ? 1 : 25
    const percent = Math.floor((completed / total) * (100 / stride)) * stride
    const line = `${stage === 'download' ? 'Downloading' : 'Converting to'} ${file} (${Math.round(total / megabyte)} MB, once): ${percent}%`
    if (line !== last) output.write(output.isTTY ? `\r${line}${percent === 100 ? '\n' : ''}` : `${line}\n`)
    last = line
  }
}
