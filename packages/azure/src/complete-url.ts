/**
 * The base URL for an endpoint as the portal shows it, or for a whole target URI. It ends in `/openai` for a dated
 * `api-version`, and else in `/openai/v1`. Any other path is a gateway's, and stays as it is.
 */
export function completeUrl(text: string, apiVersion: string | undefined): string {
  const url = URL.parse(text)
  if (!url) return text
  const path = url.pathname.replace(/\/+$/, '')
  const isResource = /^(\/api\/projects\/[^/]+)?$/.test(path)
  const root = isResource ? path : routeBelowRoot.exec(path)?.[1]
  const pasted = url.searchParams.get('api-version') ?? ''
  if (apiVersion) url.searchParams.set('api-version', apiVersion)
  else if (root !== undefined && isDated(pasted) && pasted < firstWithResponses) url.searchParams.delete('api-version')
  if (root !== undefined) url.pathname = `${root}/openai${isDated(url.searchParams.get('api-version')) ? '' : '/v1'}`
  return url.href
}

/** The portal's target URIs often name an older version than this, and `/openai/v1` serves them instead. */
const firstWithResponses = '2025-03-01'

const routeBelowRoot = /^(.*)\/openai(\/v1)?(\/(deployments|responses|chat|embeddings|images)(\/.*)?)?$/

/** The `/openai/v1` form has versions too, but they are `v1` and `preview`. */
export const isDated = (apiVersion: string | null | undefined): boolean => /^\d{4}-/.test(apiVersion ?? '')
