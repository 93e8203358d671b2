// The client that the official conformance suite starts for each scenario, with the server's URL as its argument.
import {
  ClientCredentialsProvider,
  CrossAppAccessProvider,
  DpopSession,
  requestJwtAuthorizationGrant,
  PrivateKeyJwtProvider,
} from '@modelcontextprotocol/client'
import { mcpServer } from '@troupe/mcp'

const scenario = process.env.MCP_CONFORMANCE_SCENARIO
const context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? '{}')

/** Some scenarios name hosts that a faulty client would go to. */
function onLoopback(url, init?) {
  if (!['localhost', '127.0.0.1'].includes(new URL(url).hostname)) throw new Error(`Refused to reach ${url}.`)
  return fetch(url, init)
}

let callback

/** An application's OAuth provider, whose person agrees at once. */
function personSigningIn() {
  const redirectUrl = 'http://127.0.0.1:4/callback'
  const { client_id, client_secret, issuer } = context
  const kept = { client: client_id && { client_id, client_secret, issuer } }
  return {
    redirectUrl,
    clientMetadata: { client_name: 'Troupe', redirect_uris: [redirectUrl] },
    clientMetadataUrl: 'https://conformance-test.local/client-metadata.json',
    clientInformation: () => kept.client,
    saveClientInformation: (client) => void (kept.client = client),
    tokens: () => kept.tokens,
    // What was discovered is kept for one sign-in, so that the next finds the server's present issuer.
    saveTokens: (tokens) => void Object.assign(kept, { tokens, discovery: undefined }),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => void (kept.verifier = verifier),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: (discovery) => void (kept.discovery = discovery),
    async redirectToAuthorization(url) {
      const { headers } = await onLoopback(url, { redirect: 'manual' })
      callback = new URL(headers.get('location')).searchParams
    },
  }
}

async function grantOfIdentityProvider({ authorizationServerUrl, resourceUrl, fetchFn }) {
  const { idp_token_endpoint: tokenEndpoint, idp_id_token: idToken, idp_client_id: clientId } = context
  const request = { tokenEndpoint, idToken, clientId, audience: authorizationServerUrl, resource: resourceUrl, fetchFn }
  return (await requestJwtAuthorizationGrant(request)).jwtAuthGrant
}

async function authProvider() {
  const { client_id: clientId, client_secret: clientSecret, private_key_pem: privateKey, signing_algorithm } = context
  if (scenario === 'auth/client-credentials-basic') return new ClientCredentialsProvider({ clientId, clientSecret })
  if (scenario === 'auth/client-credentials-jwt')
    return new PrivateKeyJwtProvider({ clientId, privateKey, algorithm: signing_algorithm })
  if (scenario === 'auth/enterprise-managed-authorization')
    return new CrossAppAccessProvider({
      clientId,
      clientSecret,
      assertion: grantOfIdentityProvider,
      fetchFn: onLoopback,
    })
  if (scenario.startsWith('auth/dpop')) {
    const session = await DpopSession.create()
    return { ...personSigningIn(), dpop: () => session }
  }
  return scenario.startsWith('auth/') ? personSigningIn() : undefined
}

await using server = mcpServer({ url: process.argv.at(-1), auth: await authProvider(), fetch: onLoopback })

/** As the manual has it: a request that needs a sign-in fails, and is made again after `finishAuth`. */
async function signedIn(request, triesLeft = 2) {
  try {
    return await request()
  } catch (error) {
    if (!callback || triesLeft === 0) throw error
    const query = callback
    callback = undefined
    await server.finishAuth(query)
    return signedIn(request, triesLeft - 1)
  }
}

const tools = await signedIn(() => server.tools())
const named = (name) => tools.find(({ mcp }) => mcp.name === name)
const schemaOf = (tool) => tool.input['~standard'].jsonSchema.input({ target: 'draft-2020-12' })

/** Calls a tool as the loop does, and says yes to its questions. */
async function call(tool, input, answer?) {
  const scope = { signal: AbortSignal.timeout(300_000), canPause: true, answer }
  const { question } = await signedIn(() => tool.execute(input, scope))
  if (!question) return
  // Another call comes between the question and its answer, and must carry nothing of either.
  await call(named('test_mrtr_unrelated'), {})
  await call(tool, input, { output: { confirmed: true }, state: question.state })
}

if (context.toolCalls) {
  for (const { name, arguments: input } of context.toolCalls) await call(named(name), input)
} else if (scenario === 'json-schema-2020-12-preservation') {
  const [rich, echo] = tools
  await call(echo, { schema: schemaOf(rich) })
} else if (scenario !== 'json-schema-ref-no-deref') {
  const samples = { number: 2, integer: 2, string: 'us-west1', boolean: true }
  for (const tool of tools) {
    const fields = Object.entries(schemaOf(tool).properties).map(([name, { type }]) => [name, samples[type]])
    await call(tool, Object.fromEntries(fields))
  }
}
