import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js'
import { binaryTypeOf, decodeText, fittingName } from '@troupe/provider-kit/files'
import { expect, test } from 'vitest'

const inCodePage = (encoding, text) => createSinglebyteEncoder(encoding)(text)
const read = async (chunks, labels = {}) =>
  (await Array.fromAsync(decodeText(chunks, { name: 'a.csv', ...labels }))).join('')
const cut = (bytes, size) =>
  Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) => bytes.subarray(at * size, (at + 1) * size))

const regions = 'AT BE BR CH CY CZ DE DK EE EG ES ET GR HU IS LT MX NO PE RO SE TR US ZA'.split(' ')
function countriesIn(language) {
  const names = new Intl.DisplayNames(language, { type: 'region' })
  return `id;country;note\r\n${regions.map((code, id) => `${id};${names.of(code)};shipped\r\n`).join('')}`
}

test.each([
  ['windows-1252', ['de', 'fr', 'es', 'pt', 'da', 'sv']],
  ['windows-1250', ['pl', 'cs', 'hu']],
  ['windows-1251', ['ru', 'bg']],
  ['windows-1253', ['el']],
  ['windows-1254', ['tr']],
  ['windows-1255', ['he']],
  ['macintosh', ['de', 'fr']],
])('a table in %s reads like its UTF-8 twin, though most of it is English', async (encoding, languages) => {
  for (const text of languages.map(countriesIn)) expect(await read([inCodePage(encoding, text)])).toBe(text)
})

test.each(['id,price\r\n1,£20\r\n2,£30\r\n', 'name,fee (£)\r\nRené,12\r\n', 'Name;Preis\r\nBMW;30.000 €\r\n'])(
  'a currency sign stays what it is in %j',
  async (text) => expect(await read([inCodePage('windows-1252', text)])).toBe(text),
)

test('the encoding is told from wherever ASCII ends, however the bytes are cut', async () => {
  const text = `${'1,Ann Lee,Leeds\r\n'.repeat(20_000)}${countriesIn('de').repeat(40)}`
  for (const bytes of [inCodePage('windows-1252', text), Buffer.from(text)])
    for (const size of [997, 65_536, bytes.length]) expect(await read(cut(bytes, size))).toBe(text)
})

test('a stated charset is believed only if the bytes fit it', async () => {
  const text = countriesIn('fr')
  for (const charset of ['utf-8', 'us-ascii', 'binary'])
    for (const bytes of [inCodePage('windows-1252', text), Buffer.from(text)])
      expect(await read([bytes], { mediaType: `text/csv; Charset="${charset}"` })).toBe(text)
  expect(await read([Buffer.from(text, 'utf16le')], { charset: 'utf-16le' })).toBe(text)
  expect(await read([Uint8Array.of(0xa3)], { charset: 'windows-1250' })).toBe('Ł')
})

test.each([
  ['too little text to tell', Uint8Array.of(0x31, 0x2c, 0xe8)],
  ['UTF-8 with damaged characters', Buffer.concat([Buffer.from('Größe für Händler, caf'), Uint8Array.of(0xe9, 0x0a)])],
  ['begins as utf-8, but', Buffer.concat([Buffer.from('Größe\n'.repeat(9000)), Uint8Array.of(0xe9, 0x0a)])],
  ['without a byte-order mark', Buffer.from('size', 'utf16le')],
])('where the encoding is unclear, the error names the file and says "%s"', async (cause, bytes) => {
  await expect(read([bytes])).rejects.toThrow(new RegExp(`"a\\.csv" .*${cause}`))
})

const hex = (text) => Buffer.from(text.replaceAll(' ', '').padEnd(128, '0'), 'hex')
const mp4 = hex('0000001c 66747970 69736f35 00000001 69736f6d 69736f35 686c7366')
const wav = hex('52494646 24000000 57415645 666d7420')

test.each([
  ['an MP4 recording that is labelled WebM', mp4, { name: 'voice.webm', mediaType: 'audio/webm' }, 'audio/mp4'],
  ['a voice memo', hex('0000001c 66747970 4d344120 00000200 4d344120 69736f6d 69736f32'), {}, 'audio/mp4'],
  ['an AVIF image', hex('0000001c 66747970 61766966 00000000 61766966 6d696631 6d696166'), {}, 'image/avif'],
  ['an HEIC image', hex('0000001c 66747970 68656963 00000000 6d696631 68656963 6d696166'), {}, 'image/heic'],
  ['a PDF that is named PNG', Buffer.from('%PDF-1.4\n'), { name: 'report.png' }, 'application/pdf'],
  ['a text that begins "GIF"', Buffer.from('GIF support notes'), {}, undefined],
  ['a film', mp4, { name: 'clip.mp4' }, 'video/mp4'],
  ['a WAV file that is named MP3', wav, { name: 'voice.mp3' }, 'audio/wav'],
  ['bare samples that begin like an MP3 frame', hex('fffb9000'), { mediaType: 'audio/pcm' }, 'audio/pcm'],
  ['a PDF that is served as text', Buffer.from('%PDF-1.4\n'), { mediaType: 'text/plain' }, 'application/pdf'],
  ['a playlist', Buffer.from('#EXTM3U\n'), { name: 'list.m3u' }, undefined],
  ['a file that is merely called "png"', Buffer.from('words'), { name: 'png' }, undefined],
])('%s is what its bytes say', async (_, bytes, labels, type) => {
  expect(await binaryTypeOf(bytes, labels)).toBe(type)
})

test('a name gains an extension only if its own misleads', () => {
  expect(fittingName('voice.webm', 'audio/mp4')).toBe('voice.webm.m4a')
  expect(fittingName('Photo.JPEG', 'image/jpeg')).toBe('Photo.JPEG')
})
