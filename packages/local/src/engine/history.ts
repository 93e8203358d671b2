import type { ModelMessage } from '@troupe/core'
import type { ChatHistoryItem, ChatModelFunctionCall, ChatModelResponse } from 'node-llama-cpp'

/**
 * Messages as the engine takes them: all that lies between two user messages is one model item, in which each call
 * holds its own result. The last item is the one that the model goes on with.
 */
export function chatHistory(instructions: string | undefined, messages: ModelMessage[]): ChatHistoryItem[] {
  const history: ChatHistoryItem[] = instructions ? [{ type: 'system', text: instructions }] : []
  const calls = new Map<string, ChatModelFunctionCall>()

  function openResponse(): ChatModelResponse['response'] {
    if (history.at(-1)?.type !== 'model') history.push({ type: 'model', response: [] })
    return (history.at(-1) as ChatModelResponse).response
  }

  for (const message of messages) {
    if (message.role === 'user') {
      const text = message.parts.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n\n')
      const last = history.at(-1)
      // Many chat templates insist that the speakers alternate.
      if (last?.type === 'user') last.text += `\n\n${text}`
      else history.push({ type: 'user', text })
    } else if (message.role === 'tool') {
      for (const { callId, output, isError } of message.parts) {
        calls.get(callId)!.result = isError ? { error: output } : output
      }
    } else {
      const response = openResponse()
      let startsNewChunk = true
      for (const part of message.parts) {
        if (part.type === 'text') response.push(part.text)
        else if (part.type === 'reasoning') {
          response.push({ type: 'segment', segmentType: 'thought', text: part.text, ended: true })
        } else if (part.type === 'tool-call') {
          const { name, input: params } = part
          const call: ChatModelFunctionCall = { type: 'functionCall', name, params, result: null, startsNewChunk }
          calls.set(part.id, call)
          response.push(call)
          startsNewChunk = false
        }
      }
    }
  }
  openResponse()
  return history
}
