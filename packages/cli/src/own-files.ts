import { readFileSync } from 'node:fs'
import { join } from 'node:path'

// This file lies one folder below the package's root, as the bundle does.
const root = join(import.meta.dirname, '..')

export const templateFolder = join(root, 'templates')

export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as {
  version: string
  devDependencies: Record<string, string>
}
