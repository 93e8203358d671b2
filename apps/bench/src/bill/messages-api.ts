export interface Block {
  type?: string
  text?: string
  content?: string | Block[]
  input?: { page?: number }
  cache_control?: { ttl?: string }
}

/** A request to Anthropic's Messages API, as far as the mock reads it. */
export interface MessagesRequest {
  model: string
  max_tokens: number
  stream?: boolean
  tools?: Block[]
  tool_choice?: { type: string }
  thinking?: object
  system?: string | Block[]
  messages: { role: string; content: string | Block[] }[]
  cache_control?: { ttl?: string }
}

export type ReplyBlock = { type: 'text'; text: string } | { type: 'tool_use'; id: string; name: string; input: object }

export const blocksOf = (content: string | Block[] = []): Block[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content

/** The text of a block, or of a tool's result. */
export const textOf = (block: Block): string => block.text ?? blocksOf(block.content).map(textOf).join('\n')

/** A token is four characters. */
export const tokensOf = (block: Block) =>
  Math.ceil((textOf(block) || JSON.stringify({ ...block, cache_control: undefined })).length / 4)

export class BadRequest extends Error {}
