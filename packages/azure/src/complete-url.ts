/**
 * The base URL for an endpoint as the portal shows it, or for a whole target URI. It ends in `/openai` for a dated
 * `api-version`, and else in `/openai/v1`. Any other path is a gateway's, and stays as it is.
 */
export function completeUrl(text: string, apiVersion: string | undefined): string {
  const url = URL.parse(text)
  if (!url) return text
  if (apiVersion) url.searchParams.set('api-version', apiVersion)
  const path = url.pathname.replace(/\/+$/, '')
  const isResource = /^(\/api\/projects\/[^/]+)?$/.test(path)
  const root = isResource ? path : routeBelowRoot.exec(path)?.[1]
  if (root !== undefined) url.pathname = `${root}/openai${isDated(url.searchParams.get('api-version')) ? '' : '/v1'}`
  return url.href
}

const routeBelowRoot = /^(.*)\/openai(\/v1)?(\/(deployments|responses|chat|embeddings|images)(\/.*)?)?$/

/** The `/openai/v1` form has versions too, but they are `v1` and `preview`. */
export const isDated = (apiVersion: string | null | undefined): boolean => /^\d{4}-/.test(apiVersion ?? '')
