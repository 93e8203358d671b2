import { existsSync, readFileSync } from 'node:fs'
import { parseEnv } from 'node:util'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** Notepad and PowerShell begin a file with a byte-order mark, which Node's own reader takes for part of a name. */
export const readEnvFile = (path: string): string | undefined =>
  existsSync(path) ? legacyHookDecode(readFileSync(path), 'utf-8') : undefined

/** A variable that is already set keeps its value. */
export function loadEnvFile(path: string): void {
  for (const [name, value] of Object.entries(parseEnv(readEnvFile(path) ?? ''))) process.env[name] ??= value
}
