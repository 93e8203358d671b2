import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import type { Addresses } from './shop.ts'

/** The fleet's processes. `onCrash` hears of any that ends without being killed here. */
export function processes(addresses: Addresses, onCrash: (error: Error) => void) {
  const living = new Map<number, ChildProcess>()

  /** Gives the process's first message. */
  function start(role: 'web' | 'worker'): Promise<string> {
    const child = fork(join(import.meta.dirname, `${role}.ts`), [JSON.stringify(addresses)], {
      execArgv: ['--conditions=@troupe/source'],
    })
    living.set(child.pid!, child)
    child.on('exit', (code, signal) => {
      if (living.delete(child.pid!)) onCrash(new Error(`A ${role} process ended by itself, with ${code ?? signal}.`))
    })
    return new Promise((resolve) => child.once('message', resolve))
  }

  function kill(pid: number): boolean {
    const child = living.get(pid)
    living.delete(pid)
    return child?.kill('SIGKILL') ?? false
  }

  async function close(): Promise<void> {
    const exits = [...living.values()].map((child) => once(child, 'exit'))
    for (const pid of living.keys()) kill(pid)
    await Promise.all(exits)
  }
  return { start, kill, close }
}
