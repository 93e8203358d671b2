import { pathSegment } from '@troupe/provider-kit'

export const googleUrl = 'https://generativelanguage.googleapis.com/v1beta'

const withoutPrefix = (text: string, prefix: string) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)

/** Google's name of a resource, safe in a path, from that name or its bare id. */
const named = (collection: string, id: string) => `${collection}/${pathSegment(withoutPrefix(id, `${collection}/`))}`

export const modelId = (model: string) => withoutPrefix(model, 'models/')

export const modelName = (model: string) => named(model.startsWith('tunedModels/') ? 'tunedModels' : 'models', model)

/** Also takes the file's URI. */
export const fileName = (id: string) => named('files', withoutPrefix(id, `${googleUrl}/`))

export const storeName = (id: string) => named('fileSearchStores', id)

export const documentName = (storeId: string, id: string) => named(`${storeName(storeId)}/documents`, id)

export const operationName = (storeId: string, id: string) => named(`${storeName(storeId)}/operations`, id)
