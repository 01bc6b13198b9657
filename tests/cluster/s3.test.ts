// Stores of models as they really behave: SeaweedFS, behind a front that changes what passes.
import { hash } from 'node:crypto'
import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { setTimeout as pause } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { backUpTo } from '@manyhands/server/features/backup/backup-files.ts'
import { readS3Address } from '@manyhands/server/storage/s3-address.ts'
import { openS3Blobs } from '@manyhands/server/storage/s3-blobs.ts'
import { S3_PATIENCE } from '@manyhands/server/storage/s3-client.ts'
import { expect, inject, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../hosting/support/operator.ts'
import { crateGlb } from '../support/glb.ts'
import { openStudio } from '../support/studio.ts'
import { newPrefix, S3_KEYS } from './support/s3.ts'

Object.assign(process.env, S3_KEYS)

const passOn = ({ status, headers, body }, response) => response.writeHead(status, headers).end(body)
const isObject = ({ method, url }) => method === 'GET' && !url.includes('?')

/** `front.ask` may change a request, and `front.answer` sends the store's answer on, or does not. */
async function startFront() {
  const front = { assets: '', ask(_request) {}, answer: (answer, response, _request) => passOn(answer, response) }
  const server = createServer(async (incoming, response) => {
    front.ask(incoming)
    const { method, headers, url } = incoming
    const [reply] = await once(incoming.pipe(request(inject('s3') + url, { method, headers })), 'response')
    front.answer({ status: reply.statusCode, headers: reply.headers, body: await buffer(reply) }, response, incoming)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  front.assets = newPrefix(`http://127.0.0.1:${server.address().port}`)
  return front
}

async function openWithModel(front) {
  const studio = await openStudio({ assets: front.assets })
  const room = await studio.join('Ada')
  const { hash } = await room.models.upload('crate.glb', crateGlb())
  const download = () => studio.request('GET', `/api/scenes/${studio.scene}/assets/${hash}`)
  return { studio, room, hash, download, stored: (await download()).body }
}

test('a store that rewrites accept-encoding, compresses, or answers in chunks gives the whole file', async () => {
  const front = await startFront()
  const { download, stored } = await openWithModel(front)
  expect(String(stored.subarray(0, 4))).toBe('glTF')

  front.ask = ({ headers }) => Object.assign(headers, { 'accept-encoding': `${headers['accept-encoding']},gzip(gfe)` })
  expect((await download()).body).toEqual(stored)
  front.answer = ({ body }, response) => response.write(body) && response.end()
  expect((await download()).body).toEqual(stored)
  front.answer = ({ body }, response) => response.setHeader('content-encoding', 'gzip').end(gzipSync(body))
  expect((await download()).body).toEqual(stored)
})

test('a store that can be listed and not read is refused at the start', async () => {
  const front = await startFront()
  front.ask = (incoming) => isObject(incoming) && Object.assign(incoming.headers, { 'x-amz-content-sha256': 'changed' })

  await expect(openS3Blobs(front.assets)).rejects.toThrow(/^Cannot use s3:.* it answered 4\d\d/)
})

test('a bucket that has gone is named as the cause, and is no missing model', async () => {
  const front = await startFront()
  const { studio, download } = await openWithModel(front)
  const body = '<Error><Code>NoSuchBucket</Code></Error>'
  front.answer = (_, response) => passOn({ status: 404, body }, response)

  expect(await download()).toMatchObject({ status: 503, body: { message: expect.stringContaining('NoSuchBucket') } })
  await expect
    .poll(async () => (await studio.request('GET', '/readyz')).body)
    .toEqual({ ok: true, warnings: [expect.stringContaining('NoSuchBucket')] })
})

test('a backup gets past a reset, a cut-off answer and a 503', async () => {
  const front = await startFront()
  const { studio, hash } = await openWithModel(front)
  const faults = [
    (_, response) => response.socket.resetAndDestroy(),
    ({ headers, body }, response) =>
      response.writeHead(200, headers).write(body.subarray(0, 9), () => response.destroy()),
    (_, response) => passOn({ status: 503 }, response),
  ]
  front.answer = (answer, response, { url, headers }) =>
    ((url.endsWith(hash) && !headers.range && faults.shift()) || passOn)(answer, response)

  const made = await backUpTo(join(await scratchFolder(), 'backup.zip'), { data: studio.folder, assets: front.assets })

  expect([faults, made]).toMatchObject([[], { counts: { models: 1 }, lost: [] }])
})

test('a silent store fails the exports that wait for it, and they work again once it answers', async () => {
  const front = await startFront()
  const { studio, room, hash } = await openWithModel(front)
  const describe = () => studio.request('GET', `/api/scenes/${studio.scene}/assets/${hash}/model`)
  front.answer = () => {}

  const blocked = await Promise.all([describe(), describe()])

  expect(blocked).toMatchObject(Array(2).fill({ status: 503, body: { message: expect.stringContaining('silent') } }))
  front.answer = passOn
  expect(await room.models.upload('other.glb', crateGlb({ color: [0, 0, 1, 1] }))).toHaveProperty('hash')
})

test('silence in the middle of a file ends the download, and a reader who pauses for longer does not', async () => {
  const front = await startFront()
  const blobs = await openS3Blobs(front.assets, process.env, { ...S3_PATIENCE, silenceMs: 1_500 })
  const bytes = Buffer.alloc(20_000_000, 'model')
  const name = hash('sha256', bytes)
  await blobs.write(name, bytes)

  const { stream } = await blobs.open(name)
  await once(stream, 'readable')
  await pause(3_000)
  expect(bytes.equals(await buffer(stream))).toBe(true)

  front.answer = ({ headers, body }, response) => response.writeHead(200, headers).write(body.subarray(0, 1_000))
  await expect(buffer((await blobs.open(name)).stream)).rejects.toThrow('silent')
})

test('a bucket with a dot is addressed by path, which Amazon’s certificate covers', () => {
  const urlOf = (bucket) => readS3Address(`s3://${bucket}/models?region=eu-west-1`, S3_KEYS).bucketUrl
  expect([urlOf('studio'), urlOf('my.studio')]).toEqual([
    'https://studio.s3.eu-west-1.amazonaws.com/',
    'https://s3.eu-west-1.amazonaws.com/my.studio/',
  ])
})
