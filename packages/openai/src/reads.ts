export const isImage = (mediaType: string): boolean => /^image\/(png|jpeg|webp|gif)$/.test(mediaType)

const documents =
  /^application\/(pdf|rtf|msword|vnd\.(ms-excel|ms-powerpoint|oasis\.opendocument\.text|openxmlformats-officedocument\..+))$/

/** The attachments that OpenAI's models take. The provider alone knows what an uploaded file holds. */
export function openaiReads({ mediaType, kind }: { mediaType: string; kind: 'base64' | 'id' }): boolean {
  return isImage(mediaType) || documents.test(mediaType) || (kind === 'id' && !/^(image|audio|video)\//.test(mediaType))
}
