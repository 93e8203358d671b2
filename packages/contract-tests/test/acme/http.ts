import { AiError } from '@troupe/core'

const codes = { 400: 'invalid-request', 401: 'authentication', 404: 'invalid-request', 429: 'rate-limit' }

/** The transport of a made-up vendor's plugin. `has(flaw)` says which mistake it is to make. */
export function acmeHttp({ url, key, headers }, has) {
  async function send(path, fields, call, method = 'POST') {
    const base = has('drops the base path') ? new URL(url).origin : url
    const attempt = () =>
      fetch(`${base}${path}${has('puts the key in the query') ? `?key=${key}` : ''}`, {
        method,
        headers: { 'content-type': 'application/json', 'x-key': key, ...(!has('drops custom headers') && headers) },
        body: fields && JSON.stringify({ ...fields, ...(!has('drops providerOptions') && call.providerOptions) }),
        signal: has('ignores the signal') ? undefined : call.signal,
        redirect: has('follows redirects') ? 'follow' : 'manual',
      }).catch((cause) => broken(cause, call))
    let response = await attempt()
    if (response.status === 500 && has('retries')) response = await attempt()
    if (response.ok) return response

    const { status } = response
    const words = await response.text()
    if (has('throws plain errors')) throw new Error(words)
    const code = has('calls every error invalid-request') ? 'invalid-request' : (codes[status] ?? 'overloaded')
    throw new AiError(code, has('hides the provider’s words') ? 'Failed.' : words.replaceAll(key, '…'), {
      status,
      retryAfterMs: has('ignores Retry-After') ? undefined : response.headers.get('retry-after') * 1000,
      cause: has('keeps the key in the cause') ? { words } : undefined,
    })
  }

  function broken(cause, call) {
    if (call.signal.aborted && !has('wraps the abort')) throw call.signal.reason
    throw has('lets socket errors through') ? cause : new AiError('connection', 'The connection failed.', { cause })
  }

  async function* lines(path, fields, call, method?) {
    const response = await send(path, fields, call, method)
    const decoder = new TextDecoder()
    let rest = ''
    try {
      for await (const bytes of response.body.values({ preventCancel: has('leaves the connection open') })) {
        const found = (rest + decoder.decode(bytes, { stream: !has('decodes each read by itself') })).split('\n')
        rest = found.pop()
        yield* found
      }
    } catch (cause) {
      broken(cause, call)
    }
    if (rest && !fields?.stream) yield rest
  }

  async function ask(path, fields, call, method?) {
    const [text] = await Array.fromAsync(lines(path, fields, call, method))
    const answer = text?.startsWith('{') && JSON.parse(text).answer
    if (!answer && !has('trusts any reply')) throw new AiError('invalid-response', 'That is no answer.')
    return answer || []
  }

  return { ask, lines }
}
