// The least that any client must do: no validation, retries, time-outs, cancellation or limits.
import { createParser } from 'eventsource-parser'
import { request } from 'undici'

export function setUp({ url, key, model, tools, maxSteps }) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${key}` }
  const declared = tools.map(({ name, description, input }) => ({
    type: 'function',
    function: { name, description, parameters: input.toJSONSchema() },
  }))
  const post = (fields) =>
    request(`${url}/chat/completions`, { method: 'POST', headers, body: JSON.stringify({ model, ...fields }) })

  async function prompt(content) {
    const messages = [{ role: 'user', content }]
    for (let step = 0; step < maxSteps; step++) {
      const { body } = await post({ messages, tools: declared })
      const { message } = (await body.json()).choices[0]
      if (!message.tool_calls) return message.content
      messages.push(message)
      for (const { id, function: call } of message.tool_calls) {
        const result = await tools.find(({ name }) => name === call.name).execute(JSON.parse(call.arguments))
        messages.push({ role: 'tool', tool_call_id: id, content: JSON.stringify(result) })
      }
    }
  }

  async function stream(content, onText) {
    const { body } = await post({ messages: [{ role: 'user', content }], stream: true })
    const decoder = new TextDecoder()
    const parser = createParser({
      onEvent({ data }) {
        const text = data !== '[DONE]' && JSON.parse(data).choices[0]?.delta.content
        if (text) onText(text)
      },
    })
    for await (const bytes of body) parser.feed(decoder.decode(bytes, { stream: true }))
  }

  return { prompt, stream }
}
