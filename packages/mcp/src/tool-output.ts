import type { CallToolResult } from '@modelcontextprotocol/client'
import { type Attachment, file, ToolError, withFiles } from '@troupe/core'
import { parseExact } from '@troupe/provider-kit/json'
import { isUtf8 } from 'node:buffer'
import { isDeepStrictEqual } from 'node:util'
import { notAnObject } from './read-message.ts'
import type { Secrets } from './secrets.ts'

const isShowable = (bytes: Buffer, mediaType: string) =>
  /^text\/|[/+](json|xml)/.test(mediaType)
    ? isUtf8(bytes) && !bytes.includes(0)
    : /^(image|audio)\/|^application\/pdf|officedocument/.test(mediaType)

/** What the model is given for a server's result. Binary content goes as files, never as base64 text. */
export function toolOutput({ content, structuredContent, isError }: CallToolResult, secrets: Secrets): unknown {
  const texts: string[] = []
  const files: Attachment[] = []
  const encoded = new Set<unknown>()

  function addBinary(base64: string, label: string, mediaType = 'application/octet-stream'): void {
    const bytes = Buffer.from(base64, 'base64')
    const isShown = !isError && bytes.length > 0 && isShowable(bytes, mediaType)
    if (isShown) files.push(file.fromBytes(bytes, { mediaType }))
    if (base64) encoded.add(base64)
    texts.push(`[${label}: ${mediaType}, ${bytes.length} bytes, ${isShown ? 'attached' : 'not shown'}]`)
  }

  for (const block of content) {
    if (block.type === 'text') texts.push(block.text)
    else if (block.type === 'image' || block.type === 'audio') addBinary(block.data, block.type, block.mimeType)
    else if (block.type === 'resource_link')
      texts.push(`[${block.name}](${block.uri}) ${block.description ?? ''}`.trim())
    else if ('text' in block.resource) texts.push(`[${block.resource.uri}]\n${block.resource.text}`)
    else addBinary(block.resource.blob, block.resource.uri, block.resource.mimeType)
  }

  // Some servers repeat their binary content in the structured one.
  const hide = (_: string, value: unknown) => (encoded.has(value) ? '[binary]' : value)
  const structured = (structuredContent as Record<string, unknown> | undefined)?.[notAnObject] ?? structuredContent
  const data: unknown = JSON.parse(JSON.stringify(structured ?? null, hide))
  const output = combine(texts.join('\n'), data)
  if (isError) {
    const said = typeof output === 'string' ? output : JSON.stringify(output)
    throw new ToolError(secrets.hideCredentials(said) || 'The tool failed.')
  }
  if (files.length > 0) return withFiles(output, files)
  return output === '' ? 'The tool gave no content.' : output
}

/** Servers give much the same in both forms, and the model need not read it twice. */
function combine(text: string, data: unknown): unknown {
  if (data === null || isDeepStrictEqual(Object.values(data as object), [text])) return text
  return text === '' || isJsonOf(text, data) ? data : { text, data }
}

function isJsonOf(text: string, data: unknown): boolean {
  try {
    return isDeepStrictEqual(parseExact(text), data)
  } catch {
    return false
  }
}
