import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { templateFolder as root } from '../own-files.ts'

const suffix = '.template'

type Values = Record<string, string>

/** A template's text, with a value for each `{{name}}`. */
export function render(name: string, values: Values): string {
  return readFileSync(join(root, name + suffix), 'utf8').replace(/\{\{(\w+)\}\}/g, (_, key: string) => values[key]!)
}

/** Each template of a folder, under its path in `target`. */
export function renderFolder(folder: string, target: string, values: Values): Record<string, string> {
  const paths = readdirSync(join(root, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(join(root, folder), join(entry.parentPath, entry.name)).slice(0, -suffix.length))
  return Object.fromEntries(paths.map((path) => [join(target, path), render(join(folder, path), values)]))
}

/** Any text as a string literal. */
export const quoted = (text: string) => `'${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'")}'`
