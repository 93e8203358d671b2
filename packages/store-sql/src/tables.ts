import { AiError } from '@troupe/core'

export interface Tables {
  conversations: string
  messages: string
  /** By default the name of `conversations`, followed by `_files`. */
  files: string
  /** By default the name of `conversations`, followed by `_labels`. */
  labels: string
  cache: string
}

export interface SqlOptions {
  /** Other names for the tables, with or without a schema. Give the same ones to the migration. */
  tables?: Partial<Tables>
}

// Leaves room for the suffixes of index names within PostgreSQL's 63 characters.
const validName = /^([\w-]+\.)?[\w-]{1,48}$/

export function tablesOf({ tables = {} }: SqlOptions): Tables {
  const {
    conversations = 'agent_conversations',
    messages = 'agent_conversation_messages',
    files = `${conversations}_files`,
    labels = `${conversations}_labels`,
    cache = 'agent_cache',
  } = tables
  const names = [conversations, messages, files, labels, cache]
  const given = Object.values<string | undefined>(tables).filter((name) => name !== undefined)
  if (!given.every((name) => validName.test(name)) || new Set(names).size < names.length) {
    throw new AiError(
      'config',
      `Table names must differ, and have 1 to 48 letters, digits, "_" or "-" after an optional "schema.". Got ${names.join(', ')}.`,
    )
  }
  return { conversations, messages, files, labels, cache }
}
