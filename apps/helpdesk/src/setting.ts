/** An environment variable. One that is blank counts as not set. */
export const setting = (name: string) => process.env[name]?.trim() || undefined
