import { createHash } from 'node:crypto'

/** A name that every provider takes. It depends on no other tool, so it stays the same as a server's list changes. */
export function toolName(original: string, prefix = ''): string {
  const name = /[^_-]$/.test(prefix) ? `${prefix}_${original}` : prefix + original
  if (/^[A-Za-z_][\w-]{0,63}$/.test(name)) return name
  const readable = name.replaceAll(/[^\w-]/g, '_').replace(/^(?![A-Za-z_])/, '_')
  return `${readable.slice(0, 55)}_${createHash('sha256').update(name).digest('hex').slice(0, 8)}`
}
