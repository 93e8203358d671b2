import { AiError, type WebFetchOptions } from '@troupe/core'

/** The `allow` of a web tool, without the scheme and last slash that people type. */
export function allowedDomains({ name, allow }: WebFetchOptions & { name: string }): string[] | undefined {
  // To a provider, an empty list allows every domain.
  if (allow?.length === 0) {
    throw new AiError('unsupported', `${name} has an empty \`allow\`. Name a domain, or leave the tool out.`)
  }
  return allow?.map((domain) => domain.trim().replace(/^https?:\/\/|\/$/gi, ''))
}
