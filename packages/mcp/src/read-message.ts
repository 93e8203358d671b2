import { isSpecType } from '@modelcontextprotocol/client'
import { isRecord, parseExact } from '@troupe/provider-kit/json'

type Fields = Record<string, unknown>

/**
 * A server's JSON as the official client can take it. Left alone, that client rounds long numbers, and refuses a whole
 * list of tools, or the result of a call that has run, for one field that is not as the specification has it.
 */
export function readMessage(text: string): unknown {
  const message = parseExact(text)
  return Array.isArray(message) ? message.map(mended) : mended(message)
}

function mended(message: unknown): unknown {
  if (!isRecord(message) || !isRecord(message.result)) return message
  // The protocol's first draft had a call's result one level down.
  let result = withoutNulls(isRecord(message.result.toolResult) ? message.result.toolResult : message.result)
  if (Array.isArray(result.tools)) result.tools = result.tools.filter(isNamed).map(mendedTool)
  else if ('content' in result || 'structuredContent' in result) result = mendedResult(result)
  return { ...withoutNulls(message), result }
}

/** Many languages write `null` for a field that is not set. */
const withoutNulls = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null))

const isNamed = (tool: unknown): tool is Fields => isRecord(tool) && typeof tool.name === 'string' && tool.name !== ''
const textOf = (value: unknown) => (typeof value === 'string' ? value : undefined)

/** Only the fields that are used. An output schema is not: checking it would hide the result of a call that has run. */
function mendedTool({ name, title, description, inputSchema, annotations }: Fields): Fields {
  const { properties, required, ...keywords } = isRecord(inputSchema) ? inputSchema : {}
  const hints = Object.entries(isRecord(annotations) ? withoutNulls(annotations) : {}).map(([key, value]) => {
    if (key.endsWith('Hint')) return [key, value === true || value === 'true']
    return [key, key === 'title' ? textOf(value) : value]
  })
  return {
    name,
    title: textOf(title),
    description: textOf(description),
    annotations: Object.fromEntries(hints),
    inputSchema: {
      ...keywords,
      ...('$schema' in keywords && { $schema: textOf(keywords.$schema) }),
      type: 'object',
      properties: isRecord(properties) ? properties : {},
      ...(Array.isArray(required) && { required: required.filter((each) => typeof each === 'string') }),
    },
  }
}

function mendedResult({ content = [], structuredContent: data, ...rest }: Fields): Fields {
  const structuredContent = data === undefined || isRecord(data) ? data : { [notAnObject]: data }
  return { resultType: 'complete', ...rest, content: [content].flat().map(mendedBlock), structuredContent }
}

/** Earlier revisions allow only an object as structured content, so any other value is passed on under this key. */
export const notAnObject = 'troupe/value'

/** A block of an unknown kind is shown to the model as it is. */
function mendedBlock(given: unknown): unknown {
  if (!isRecord(given)) return { type: 'text', text: textOf(given) ?? JSON.stringify(given) }
  const { annotations: _, ...block } = withoutNulls(given)
  if (isRecord(block.resource)) block.resource = withoutNulls(block.resource)
  if (isSpecType.ContentBlock(block)) return block
  const withoutBinary = (key: string, value: unknown) =>
    (key === 'data' || key === 'blob') && typeof value === 'string' && value.length > 1000 ? '[not shown]' : value
  return { type: 'text', text: textOf(given.text) ?? JSON.stringify(given, withoutBinary) }
}
