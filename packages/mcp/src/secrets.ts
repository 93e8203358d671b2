import type { McpServerOptions } from './options.ts'

const credentialName = /auth|key|token|secret|cookie|credential|password/i

/** Enough for the requests under way, when a function gives each a token of its own. */
const rememberedTokens = 1000

/** A shorter word, such as `Bearer`, is no secret and may be a part of others. */
const wordsIn = (value: unknown) =>
  typeof value === 'string' ? value.split(/\s+/).filter((word) => word.length >= 8) : []

const hidden = (text: string, secrets: string[]) =>
  secrets.reduce((rest, secret) => rest.replaceAll(secret, '[hidden]'), text)

/** What a server was given and may echo in an error. */
export class Secrets {
  readonly #settings: string[]
  readonly #credentials: string[]
  readonly #tokens = new Set<string>()

  constructor(options: McpServerOptions) {
    const given =
      options.command === undefined
        ? [...Object.entries(options.headers ?? {}), ...new URL(options.url).searchParams]
        : Object.entries(options.env ?? {})
    this.#settings = given.flatMap(([, value]) => wordsIn(value))
    this.#credentials = given.flatMap(([name, value]) => (credentialName.test(name) ? wordsIn(value) : []))
  }

  /** Takes each `Authorization` header as it is sent, since a function or OAuth may have given it. */
  remember(authorization: string | null): void {
    for (const token of wordsIn(authorization)) {
      this.#tokens.delete(token)
      this.#tokens.add(token)
      if (this.#tokens.size > rememberedTokens) this.#tokens.delete(this.#tokens.values().next().value!)
    }
  }

  hideAll(text: string): string {
    return hidden(text, [...this.#tokens, ...this.#settings])
  }

  /** For a tool's error, which the model must understand, and which may well name a folder from `env`. */
  hideCredentials(text: string): string {
    return hidden(text, [...this.#tokens, ...this.#credentials])
  }
}
