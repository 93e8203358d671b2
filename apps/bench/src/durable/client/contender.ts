export interface Setting {
  /** Leads through the counting proxy. */
  databaseUrl: string
  /** The PostgreSQL schema that is this contender's alone. */
  schema: string
  poolSize: number
  model: { url: string; key: string; name: string }
  instructions: string
  tool: { name: string; description: string; execute: (input: { key: string }) => string }
  /** The most replies in a turn. */
  maxSteps: number
  /** Which of its module's set-ups is meant. */
  variant?: string
}

/** Both methods start the conversation if it is new, and give the answer's text. */
export interface Contender {
  prompt(conversation: string, text: string): Promise<string>
  stream(conversation: string, text: string): Promise<string>
  /** How many statements it has run, for a database that has no wire to count them on. */
  statements?(): number
  /** Deletes what it stored outside its schema. */
  destroy?(): Promise<void>
}

export type SetUp = (setting: Setting) => Promise<Contender>
