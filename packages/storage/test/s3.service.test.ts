import { Disk } from 'flydrive'
import { S3Driver } from 'flydrive/drivers/s3'
import { expect, test } from 'vitest'
import { diskCases, userOf } from './disk-cases.ts'

function setting(name) {
  if (process.env[name]) return process.env[name]
  throw new Error(`Set ${name}: .ci/vector-and-s3-servers start prints it.`)
}

const s3Disk = (secretAccessKey) =>
  new Disk(
    new S3Driver({
      endpoint: setting('TROUPE_S3_URL'),
      bucket: setting('TROUPE_S3_BUCKET'),
      credentials: { accessKeyId: setting('TROUPE_S3_KEY'), secretAccessKey },
      region: 'us-east-1',
      defaultsMode: 'standard',
      forcePathStyle: true,
      supportsACL: false,
      visibility: 'private',
    }),
  )
const disk = s3Disk(setting('TROUPE_S3_SECRET'))

diskCases(disk)

test('a private file has a URL that works only with its signature', async () => {
  await disk.driver.put('shared/é #1+.txt', 'Hello')
  const { url } = await userOf(disk, { prefix: 'shared', urlSeconds: 90 })('get_file_url', { path: 'é #1+.txt' })
  expect(new URL(url).searchParams.get('X-Amz-Expires')).toBe('90')
  expect(await (await fetch(url)).text()).toBe('Hello')
  expect((await fetch(url.split('?')[0])).status).toBe(403)
})

test('the top of a bucket is listed, and a folder is not a file in itself', async () => {
  await disk.driver.put('marked/', new Uint8Array())
  await disk.put('marked/a.txt', 'a')
  expect((await userOf(disk, { pageSize: 1000 })('list_files')).folders).toContain('marked')
  expect(await userOf(disk)('list_files', { path: 'marked/' })).toEqual({ folders: [], files: ['marked/a.txt'] })
})

test('wrong credentials fail the run', async () => {
  await expect(userOf(s3Disk('wrong'))('list_files')).rejects.toMatchObject({ code: 'tool-failed' })
})

test("a listing leaves flydrive's own rule for keys in place", async () => {
  await userOf(disk)('list_files')
  expect(() => disk.file('a/../b')).toThrow('Path traversal')
})
