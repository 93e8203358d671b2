import { createAi, file } from '@troupe/ai'
import type {
  EmbeddingsCapability,
  FilesCapability,
  ImageCapability,
  RerankingCapability,
  VectorStoresCapability,
} from '@troupe/ai'
import type { Disk } from 'flydrive'
import { expectTypeOf } from 'vitest'

declare const painter: { name: string; image: ImageCapability<{ background?: 'opaque' | 'transparent' }> }
declare const librarian: {
  name: string
  embeddings: EmbeddingsCapability<{ truncate?: boolean }>
  reranking: RerankingCapability
  files: FilesCapability
  vectorStores: VectorStoresCapability
}
declare const disk: Disk
const ai = createAi({ providers: { painter, librarian }, disks: { files: disk } })

const image = await ai.image('A', {
  model: ['painter', 'painter/any-id'],
  providerOptions: { painter: { background: 'opaque', unknown_field: 1 } },
})
expectTypeOf(image.images[0].bytes).toEqualTypeOf<Uint8Array>()
expectTypeOf(await image.store({ disk })).toBeString()
// @ts-expect-error: it makes no images
await ai.image('A', { model: 'librarian' })
// @ts-expect-error: not one of the field's values
await ai.image('A', { providerOptions: { painter: { background: 'blue' } } })
// @ts-expect-error: nobody can speak
await ai.speak('A', { model: 'painter' })

await ai.embed(['a', file.fromPath('a.png')], {
  model: 'librarian',
  providerOptions: { librarian: { truncate: true } },
})
// @ts-expect-error: not a boolean
await ai.embed('a', { providerOptions: { librarian: { truncate: 'END' } } })
// @ts-expect-error: no failover
await ai.embed('a', { model: ['librarian'] })
// @ts-expect-error: no failover
await ai.files.get('id', { model: ['librarian'] })
// @ts-expect-error: no failover
await ai.vectorStores.create('A', { model: ['librarian'] })
// @ts-expect-error: no failover
createAi({ providers: { librarian }, defaults: { embeddings: ['librarian'] } })

declare const posts: { id: number; body: string }[]
expectTypeOf((await ai.rerank('q', ['a', 'b'])).results[0]!.document).toBeString()
expectTypeOf((await ai.rerank('q', posts, { by: ['id', 'body'] })).results[0]!.document).toEqualTypeOf(posts[0]!)
await ai.rerank('q', posts, { by: (post) => post.body })
// @ts-expect-error: objects need by
await ai.rerank('q', posts)
// @ts-expect-error: no such field
await ai.rerank('q', posts, { by: 'title' })

const stored = await ai.files.put(file.fromPath('a.pdf'))
await ai.agent().prompt('Read.', { attachments: [stored] })
const store = await ai.vectorStores.create('A')
await store.remove(await store.add(stored), { deleteFile: true })
// @ts-expect-error: the file's id is not known
await store.remove('document', { deleteFile: true })

ai.on('embed.finished', ({ response }) => expectTypeOf(response.embeddings).toEqualTypeOf<number[][]>())
ai.on('files.delete.started', ({ input }) => expectTypeOf(input.id).toBeString())
