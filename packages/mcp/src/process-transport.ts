import {
  type JSONRPCMessage,
  parseJSONRPCMessage,
  serializeMessage,
  type Transport,
} from '@modelcontextprotocol/client'
import { spawn } from 'cross-spawn'
import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { onExit } from 'signal-exit'
import type { LocalServerOptions } from './options.ts'
import { readMessage } from './read-message.ts'

const hasGroups = process.platform !== 'win32'
const graceMs = 1000
const longestLine = 64 * 1024 * 1024

/**
 * MCP over stdio. The official transport adds variables of its own to the environment, and ends only the process that it
 * started, which for `npx` or `uvx` is not the server. This one ends the whole process group.
 */
export class ProcessTransport implements Transport {
  onclose?: () => void
  onerror?: (error: Error) => void
  onmessage?: (message: JSONRPCMessage) => void
  /** The end of what the program wrote to stderr. */
  lastWords = ''
  // By these two the official client knows a local server, whose silence means that it is of an earlier revision.
  readonly stderr = null
  readonly pid = null
  readonly #options: LocalServerOptions
  #child?: ChildProcess
  #unfinishedLine = ''
  #ended?: Promise<void>

  constructor(options: LocalServerOptions) {
    this.#options = options
  }

  async start(): Promise<void> {
    const { command, args = [], env, cwd, stderr } = this.#options
    const child = spawn(command, args, {
      env: { PATH: process.env['PATH'], ...env },
      cwd,
      detached: hasGroups,
      windowsHide: true,
    })
    this.#child = child
    const forget = onExit(() => this.#signal('SIGKILL'))
    child.once('exit', () => {
      this.#signal('SIGKILL')
      // A process that has left the group may hold the pipes open.
      void setTimeout(graceMs, null, { ref: false }).then(() => child.stdio.forEach((pipe) => pipe?.destroy()))
    })
    this.#ended = new Promise<void>((resolve) => child.once('close', () => resolve())).then(() => {
      forget()
      this.#child = undefined
      this.onclose?.()
    })

    child.on('error', (error) => this.onerror?.(error))
    child.stdin!.on('error', (error) => this.onerror?.(error))
    child.stdout!.setEncoding('utf8').on('data', (text: string) => this.#read(text))
    child.stderr!.setEncoding('utf8').on('data', (text: string) => {
      this.lastWords = (this.lastWords + text).slice(-2000)
      if (stderr !== 'ignore') process.stderr.write(text)
    })
    await once(child, 'spawn')
  }

  #read(text: string): void {
    const lines = text.split('\n')
    lines[0] = this.#unfinishedLine + lines[0]
    this.#unfinishedLine = lines.pop()!
    if (this.#unfinishedLine.length > longestLine) {
      this.#unfinishedLine = ''
      this.lastWords = `It wrote a line of more than ${longestLine} characters.`
      return void this.close()
    }
    for (const line of lines) {
      try {
        this.onmessage?.(parseJSONRPCMessage(readMessage(line.trim())))
      } catch (error) {
        // Servers also log to their output.
        if (!(error instanceof SyntaxError)) this.onerror?.(error as Error)
      }
    }
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (!this.#child) throw new Error('The program has ended.')
    this.#child.stdin!.write(serializeMessage(message))
  }

  async close(): Promise<void> {
    this.#child?.stdin!.end()
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      await Promise.race([this.#ended, setTimeout(graceMs, null, { ref: false })])
      this.#signal(signal)
    }
    await this.#ended
  }

  #signal(signal: NodeJS.Signals): void {
    const child = this.#child
    if (!child?.pid) return
    try {
      if (hasGroups) process.kill(-child.pid, signal)
      else child.kill(signal)
    } catch {
      // The group is empty already.
    }
  }
}
