import { defaultLimits, type ProviderCall, type TextRequest } from '@troupe/core'

/** What every call to a provider carries. */
export function providerCall(): ProviderCall {
  return { signal: new AbortController().signal, context: undefined, limits: defaultLimits }
}

/** A whole reply to one greeting, unless `fields` say otherwise. */
export function textRequest(fields: Partial<TextRequest> & { model: string }): TextRequest {
  return {
    ...providerCall(),
    messages: [{ role: 'user', parts: [{ type: 'text', text: 'Hello.' }] }],
    tools: [],
    providerTools: [],
    toolChoice: 'auto',
    stream: false,
    ...fields,
  }
}
