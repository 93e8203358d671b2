import { type CallToolResult, Client, type Tool } from '@modelcontextprotocol/client'
import { AiError, type JsonObject } from '@troupe/core'
import { setTimeout } from 'node:timers/promises'
import { callFailure, isUnknownSession, serverFailure } from './failures.ts'
import { HttpTransport } from './http-transport.ts'
import { longestTimeoutMs, type McpServerOptions } from './options.ts'
import { ProcessTransport } from './process-transport.ts'
import { Secrets } from './secrets.ts'
import { toolOutput } from './tool-output.ts'

interface Session {
  client: Client
  transport: HttpTransport | ProcessTransport
  ready: Promise<void>
  /** Requests under way. */
  users: number
}

const farewellMs = 3000

/** One server's connection, opened at first use and again whenever the server has lost it. */
export class Connection {
  readonly #options: McpServerOptions
  readonly #secrets: Secrets
  readonly #timeout: number
  readonly #sessions = new Set<Session>()
  #current?: Session
  /** Knows where the server's challenge pointed, which a sign-in needs. */
  #lastHttp?: HttpTransport
  #isClosed = false

  constructor(options: McpServerOptions) {
    this.#options = options
    this.#secrets = new Secrets(options)
    this.#timeout = Math.min(options.connectTimeoutMs ?? 60_000, longestTimeoutMs)
  }

  async listTools(): Promise<Tool[]> {
    try {
      const options = { timeout: this.#timeout, cacheMode: 'bypass' } as const
      return await this.#use(async (client) =>
        client.getServerCapabilities()?.tools ? (await client.listTools(undefined, options)).tools : [],
      )
    } catch (error) {
      throw serverFailure(error, this.#options, this.#secrets)
    }
  }

  /** Gives what the model is to see. The signal alone bounds the call, and its abort is passed on to the server. */
  async callTool(tool: Tool, input: JsonObject, signal: AbortSignal): Promise<unknown> {
    // Checking the output would only hide from the model the result of a call that has run.
    const options = { signal, timeout: longestTimeoutMs, toolDefinition: { ...tool, outputSchema: undefined } }
    let result: CallToolResult
    try {
      result = await this.#use((client) => client.callTool({ name: tool.name, arguments: input }, options))
    } catch (error) {
      signal.throwIfAborted()
      throw callFailure(error, this.#options, this.#secrets)
    }
    return toolOutput(result, this.#secrets)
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
    this.#isClosed = true
    const transport = this.#current?.transport
    // A server that is gone or silent cannot be told, and must not hold up a shutdown.
    if (transport instanceof HttpTransport)
      await Promise.race([transport.terminateSession().catch(() => {}), setTimeout(farewellMs, null, { ref: false })])
    await Promise.all([...this.#sessions].map((session) => this.#end(session)))
  }

  async #use<Result>(request: (client: Client) => Promise<Result>, isRepeat = false): Promise<Result> {
    if (this.#isClosed) throw new AiError('config', 'This MCP server was closed. Make another with mcpServer().')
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
    const options = this.#options
    const transport =
      options.command === undefined
        ? (this.#lastHttp = new HttpTransport(options, this.#secrets))
        : new ProcessTransport(options)
    // Over stdio, asking for the newer protocol would end or stall servers that do not know it.
    const mode = transport instanceof HttpTransport ? 'auto' : 'legacy'
    const client = new Client({ name: 'troupe', version: '1' }, { versionNegotiation: { mode } })
    const ready = client.connect(transport, { timeout: this.#timeout }).catch((error: unknown) => {
      this.#retire(session)
      throw serverFailure(
        error,
        options,
        this.#secrets,
        transport instanceof ProcessTransport ? transport.lastWords : '',
      )
    })
    const session = { client, transport, ready, users: 0 }
    client.onclose = () => {
      this.#retire(session)
      if (session.users === 0) this.#sessions.delete(session)
    }
    this.#sessions.add(session)
    return session
  }

  #retire(session: Session): void {
    if (this.#current === session) this.#current = undefined
  }

  async #end(session: Session): Promise<void> {
    await session.transport.close()
    this.#sessions.delete(session)
  }
}
