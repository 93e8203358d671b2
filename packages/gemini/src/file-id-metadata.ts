/** A passage comes back with its document's metadata, and with nothing else that names its file. */
export const fileIdKey = 'troupe_file_id'

export const maxMetadataEntries = 20
