import {
  CLIENT_CAPABILITIES_META_KEY,
  Client,
  ProtocolError,
  type Tool,
  type VersionNegotiationOptions,
} from '@modelcontextprotocol/client'
import { AiError, type JsonObject, type Schema, type ToolScope } from '@troupe/core'
import { setTimeout } from 'node:timers/promises'
import { callUntilAsked, type Continuation } from './elicitation.ts'
import { askedWaitMs, callFailure, isMissingProgram, isUnknownSession, serverFailure } from './failures.ts'
import { HttpTransport } from './http-transport.ts'
import { longestTimeoutMs, type McpServerOptions } from './options.ts'
import { ProcessTransport } from './process-transport.ts'
import { Secrets } from './secrets.ts'
import { exactArguments, toolInput } from './tool-input.ts'
import { toolOutput } from './tool-output.ts'

interface Session {
  client: Client
  transport: HttpTransport | ProcessTransport
  ready: Promise<void>
  /** Requests under way. */
  users: number
}

const farewellMs = 3000
/** A local server that has not answered the current revision's first request by then is taken not to know it. */
const probeMs = 3000
const longestWaitMs = 60_000
const mostWaits = 3
const answersForms = { [CLIENT_CAPABILITIES_META_KEY]: { elicitation: { form: {} } } }

/** One server's connection, opened at first use and again whenever the server has lost it. */
export class Connection {
  readonly #options: McpServerOptions
  readonly #secrets: Secrets
  readonly #timeout: number
  readonly #sessions = new Set<Session>()
  #current?: Session
  /** Knows where the server's challenge pointed, which a sign-in needs. */
  #lastHttp?: HttpTransport
  /** What has worked with a local server, for when it is started again. */
  #negotiation?: VersionNegotiationOptions
  readonly #closing = new AbortController()

  constructor(options: McpServerOptions) {
    this.#options = options
    this.#secrets = new Secrets(options)
    this.#timeout = Math.min(options.connectTimeoutMs ?? 60_000, longestTimeoutMs)
  }

  async listTools(): Promise<(Tool & { input: Schema })[]> {
    const options = { timeout: this.#timeout, cacheMode: 'bypass' } as const
    const listed = await this.#ask(async (client) =>
      client.getServerCapabilities()?.tools ? (await client.listTools(undefined, options)).tools : [],
    )
    // A list that changes between its pages can name a tool twice.
    const byName = new Map(listed.map((tool) => [tool.name, tool]))
    return [...byName.values()].map((tool) => ({ ...tool, input: toolInput(tool.inputSchema) }))
  }

  instructions(): Promise<string | undefined> {
    return this.#ask(async (client) => client.getInstructions()?.trim() || undefined)
  }

  /** Gives what the model is to see. The signal alone bounds the call, and its abort is passed on to the server. */
  async callTool(tool: Tool, input: JsonObject, scope: ToolScope): Promise<unknown> {
    const { signal, canPause } = scope
    const call = { name: tool.name, arguments: exactArguments(input, tool.inputSchema) }
    const options = { signal, timeout: longestTimeoutMs, toolDefinition: tool, allowInputRequired: true }
    // Under earlier revisions a question lives only as long as its connection, so a stored run could not answer it.
    const offer = (client: Client) => canPause && client.getProtocolEra() === 'modern' && { _meta: answersForms }
    const send = (continuation: Continuation) =>
      this.#patiently(
        (client) => client.callTool({ ...call, ...continuation, ...offer(client) }, options),
        signal,
      ).catch((error: unknown) => {
        signal.throwIfAborted()
        throw callFailure(error, this.#options, this.#secrets)
      })
    return callUntilAsked(send, (result) => toolOutput(result, this.#secrets), scope)
  }

  async finishAuth(callback: URLSearchParams): Promise<void> {
    const options = this.#options
    if (options.command !== undefined || !options.auth)
      throw new AiError('config', 'finishAuth needs mcpServer({ url, auth }).')
    await (this.#lastHttp ?? new HttpTransport(options, this.#secrets)).finishAuth(callback).catch((error: unknown) => {
      throw serverFailure(error, options, this.#secrets)
    })
  }

  async close(): Promise<void> {
    this.#closing.abort()
    const transport = this.#current?.transport
    // A server that is gone or silent cannot be told, and must not hold up a shutdown.
    if (transport instanceof HttpTransport)
      await Promise.race([transport.terminateSession().catch(() => {}), setTimeout(farewellMs, null, { ref: false })])
    await Promise.all([...this.#sessions].map((session) => this.#end(session)))
  }

  async #ask<Result>(request: (client: Client) => Promise<Result>): Promise<Result> {
    try {
      return await this.#patiently(request)
    } catch (error) {
      throw serverFailure(error, this.#options, this.#secrets)
    }
  }

  /** Waits out a rate limit. This is not left to `fetch`, which would send a call even after its run was stopped. */
  async #patiently<Result>(request: (client: Client) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    for (let waits = 0; ; waits++) {
      try {
        return await this.#use(request)
      } catch (error) {
        const waitMs = askedWaitMs(error)
        if (waitMs === undefined || waitMs > longestWaitMs || waits === mostWaits) throw error
        const ended = AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])])
        await setTimeout(waitMs, null, { signal: ended }).catch(() => signal?.throwIfAborted())
      }
    }
  }

  async #use<Result>(request: (client: Client) => Promise<Result>, isRepeat = false): Promise<Result> {
    if (this.#closing.signal.aborted)
      throw new AiError('config', 'This MCP server was closed. Make another with mcpServer().')
    const session = (this.#current ??= this.#open())
    session.users++
    try {
      await session.ready
      return await request(session.client)
    } catch (error) {
      const hadSession = session.transport instanceof HttpTransport && session.transport.sessionId
      if (!hadSession || !isUnknownSession(error)) throw error
      this.#retire(session)
      if (isRepeat) throw error
    } finally {
      // Ended any sooner, a lost session would cut off the other requests that are about to learn of it.
      if (--session.users === 0 && session !== this.#current) await this.#end(session)
    }
    return this.#use(request, true)
  }

  #open(): Session {
    const session = { users: 0 } as Session
    session.ready = this.#connect(session).catch((error: unknown) => {
      this.#retire(session)
      const lastWords = session.transport instanceof ProcessTransport ? session.transport.lastWords : ''
      throw serverFailure(error, this.#options, this.#secrets, lastWords)
    })
    this.#sessions.add(session)
    return session
  }

  async #connect(session: Session): Promise<void> {
    const options = this.#options
    if (options.command === undefined)
      return this.#shakeHands(session, (this.#lastHttp = new HttpTransport(options, this.#secrets)), { mode: 'auto' })

    let negotiation = this.#negotiation ?? { mode: 'auto', probe: { timeoutMs: Math.min(probeMs, this.#timeout) } }
    try {
      await this.#shakeHands(session, new ProcessTransport(options), negotiation)
    } catch (error) {
      await session.transport.close()
      if (isMissingProgram(error) || this.#closing.signal.aborted) throw error
      // One that refuses the old handshake was only slow to start. Others end or stall at a request that they do not know.
      negotiation = { mode: error instanceof ProtocolError ? 'auto' : 'legacy' }
      await this.#shakeHands(session, new ProcessTransport(options), negotiation)
    }
    this.#negotiation = negotiation
  }

  async #shakeHands(
    session: Session,
    transport: Session['transport'],
    versionNegotiation: VersionNegotiationOptions,
  ): Promise<void> {
    const client = new Client({ name: 'troupe', version: '1' }, { versionNegotiation })
    Object.assign(session, { client, transport })
    await client.connect(transport, { timeout: this.#timeout })
    client.onclose = () => {
      this.#retire(session)
      if (session.users === 0) this.#sessions.delete(session)
    }
  }

  #retire(session: Session): void {
    if (this.#current === session) this.#current = undefined
  }

  async #end(session: Session): Promise<void> {
    await session.transport.close()
    this.#sessions.delete(session)
  }
}
