import { ClientCredentialsProvider } from '@modelcontextprotocol/client'
import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { listen, mcpHttpServer, says, sendJson } from './support/http-server.ts'
import { connect, resultOf } from './support/use.ts'

/** An MCP server and, on another origin, the authorisation server that guards it. */
async function guardedServer() {
  const state = { validToken: '', challenge: '', grants: [] }
  const isProven = (form, headers) =>
    ({
      client_credentials: headers.authorization === `Basic ${btoa('app:app-secret')}`,
      refresh_token: form.get('refresh_token') === 'refresh',
      authorization_code:
        createHash('sha256')
          .update(String(form.get('code_verifier')))
          .digest('base64url') === state.challenge,
    })[form.get('grant_type')]

  const issuer = await listen(({ path, body, headers }, response) => {
    if (path === '/token') {
      const form = new URLSearchParams(body)
      if (!isProven(form, headers)) return sendJson(response, 400, { error: 'invalid_grant' })
      state.validToken = `token-${state.grants.push(form.get('grant_type'))}`
      return sendJson(response, 200, { access_token: state.validToken, token_type: 'Bearer', refresh_token: 'refresh' })
    }
    sendJson(response, 200, {
      issuer: issuer.origin,
      authorization_endpoint: `${issuer.origin}/authorize`,
      token_endpoint: `${issuer.origin}/token`,
      response_types_supported: ['code'],
      code_challenge_methods_supported: ['S256'],
    })
  })
  const remote = await mcpHttpServer({ act: says('Acted.') }, ({ path, headers }, response) => {
    if (path.startsWith('/.well-known/'))
      sendJson(response, 200, { resource: remote.url, authorization_servers: [issuer.origin] })
    else if (headers.authorization === `Bearer ${state.validToken}`) return true
    else response.writeHead(401, { 'www-authenticate': 'Bearer' }).end()
    return false
  })
  return Object.assign(state, { issuer, remote })
}

test('client credentials get a token, and our headers never reach the authorisation server', async () => {
  const { remote, issuer } = await guardedServer()
  const authWith = (clientSecret) =>
    new ClientCredentialsProvider({ clientId: 'app', clientSecret, expectedIssuer: issuer.origin })
  const server = connect({ url: remote.url, auth: authWith('app-secret'), headers: { 'x-key': 'ours' } })
  expect((await resultOf(await server.tools(), 'act')).output).toBe('Acted.')
  expect(new Set(issuer.requests.map(({ headers }) => headers['x-key']))).toEqual(new Set([undefined]))
  await expect(connect({ url: remote.url, auth: authWith('wrong') }).tools()).rejects.toMatchObject({
    code: 'authentication',
  })
})

test('a person signs in, and an expired token is refreshed without running the call twice', async () => {
  const guard = await guardedServer()
  const saved = {}
  const auth = {
    redirectUrl: 'http://127.0.0.1:4/callback',
    clientMetadata: { redirect_uris: ['http://127.0.0.1:4/callback'] },
    clientInformation: () => ({ client_id: 'app', issuer: guard.issuer.origin }),
    tokens: () => saved.tokens,
    saveTokens: (tokens) => void (saved.tokens = tokens),
    codeVerifier: () => saved.verifier,
    saveCodeVerifier: (verifier) => void (saved.verifier = verifier),
    discoveryState: () => saved.discovery,
    saveDiscoveryState: (discovery) => void (saved.discovery = discovery),
    redirectToAuthorization: (url) => void (guard.challenge = url.searchParams.get('code_challenge')),
  }
  const server = connect({ url: guard.remote.url, auth })
  await expect(server.tools()).rejects.toMatchObject({
    code: 'authentication',
    message: expect.stringContaining('finishAuth'),
  })

  await server.finishAuth(new URLSearchParams({ code: 'granted' }))
  const tools = await server.tools()
  guard.validToken = 'another'
  expect((await resultOf(tools, 'act')).output).toBe('Acted.')
  expect(guard.grants).toEqual(['authorization_code', 'refresh_token'])
  expect(guard.remote.calls).toHaveLength(1)
})
