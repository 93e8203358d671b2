export type MetadataValue = string | number | boolean

/** All entries must hold. A bare value means `eq`. */
export type MetadataFilter = Record<
  string,
  MetadataValue | { eq?: MetadataValue; ne?: MetadataValue; in?: MetadataValue[]; notIn?: MetadataValue[] }
>

export interface WebFetchOptions {
  /** The most uses in one model request. */
  max?: number
  /** The only domains that may be used. */
  allow?: string[]
}

export interface WebSearchOptions extends WebFetchOptions {
  location?: { city?: string; region?: string; country?: string; timezone?: string }
}

export interface FileSearchOptions {
  /** Ids of the provider's vector stores. */
  stores: string[]
  where?: MetadataFilter
}

/** A tool that the provider runs itself. A provider that cannot honour its restrictions refuses it as `unsupported`. */
export type ProviderTool = { kind: 'provider' } & (
  | ({ name: 'webSearch' } & WebSearchOptions)
  | ({ name: 'webFetch' } & WebFetchOptions)
  | ({ name: 'fileSearch' } & FileSearchOptions)
)

export const webSearch = (options?: WebSearchOptions): ProviderTool => ({
  ...options,
  kind: 'provider',
  name: 'webSearch',
})
export const webFetch = (options?: WebFetchOptions): ProviderTool => ({
  ...options,
  kind: 'provider',
  name: 'webFetch',
})
export const fileSearch = (options: FileSearchOptions): ProviderTool => ({
  ...options,
  kind: 'provider',
  name: 'fileSearch',
})
