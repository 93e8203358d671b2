import { request } from 'undici'

const batchSize = 2048

function fromBase64(text) {
  const { buffer, byteOffset, length } = Buffer.from(text, 'base64')
  const floats = new Float32Array(buffer, byteOffset, length / 4)
  const vector = Array(floats.length)
  for (let at = 0; at < floats.length; at++) vector[at] = floats[at]
  return vector
}

export function setUp({ url, key, model, encoding = 'base64' }) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${key}` }
  return async (texts) => {
    const vectors = []
    for (let at = 0; at < texts.length; at += batchSize) {
      const json = JSON.stringify({ model, input: texts.slice(at, at + batchSize), encoding_format: encoding })
      const { body } = await request(`${url}/embeddings`, { method: 'POST', headers, body: json })
      for (const { embedding } of (await body.json()).data)
        vectors.push(encoding === 'base64' ? fromBase64(embedding) : embedding)
    }
    return vectors
  }
}
