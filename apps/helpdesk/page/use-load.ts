import { useEffect, useState } from 'react'

/** Loads a value, and again whenever `key` changes. The old value stays until the new one has come. */
export function useLoad<Value>(load: () => Promise<Value>, key?: unknown): { value?: Value; error?: Error } {
  const [state, setState] = useState<{ value?: Value; error?: Error }>({})
  useEffect(() => {
    let isCurrent = true
    load().then(
      (value) => isCurrent && setState({ value }),
      (error: Error) => isCurrent && setState(({ value }) => ({ value, error })),
    )
    return () => void (isCurrent = false)
  }, [key])
  return state
}
