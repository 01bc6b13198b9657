// The configuration that we ship, in real nginx, in front of real nodes.
import { once } from 'node:events'
import { request } from 'node:https'
import { text } from 'node:stream/consumers'
import { setTimeout as pause } from 'node:timers/promises'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { startNginx } from '../hosting/support/nginx.ts'
import { freePorts } from '../support/services.ts'
import { ADMIN } from '../support/studio.ts'
import { type Cluster, startCluster } from './support/cluster.ts'

let cluster: Cluster
let port = 0
beforeAll(async () => {
  ;[port] = await freePorts(1)
  cluster = await startCluster({ env: { MANYHANDS_PUBLIC_URL: `https://studio.test:${port}/scenes` } })
  const stopNginx = await startNginx(port, ...cluster.nodes.map(({ url }) => url))
  return () => Promise.all([stopNginx(), cluster.close()])
})

async function send(method, path, { token = ADMIN, body = undefined, type = 'application/octet-stream' } = {}) {
  const headers = { authorization: `Bearer ${token}`, ...(body && { 'content-type': type }) }
  const options = { host: '127.0.0.1', port, method, path: `/scenes${path}`, headers, agent: false }
  const sent = request({ ...options, rejectUnauthorized: false }).on('error', () => {})
  const [response] = await once(sent.end(body), 'response')
  return { status: response.statusCode, body: await text(response) }
}

test('a refused upload gets its reason, and costs nobody else anything', async () => {
  const scene = await cluster.createScene()
  const { token } = await cluster.api().createLink(scene, { role: 'viewer' })
  const body = Buffer.alloc(30_000_000)

  for (let round = 0; round < 6; round++) {
    expect((await send('POST', `/api/scenes/${scene}/assets`, { token, body })).status).toBe(403)
    expect((await send('PUT', `/api/scenes/${scene}/thumbnail`, { body })).status).toBe(413)
    expect((await send('GET', '/api/scenes')).status).toBe(200)
  }
})

test('with a node frozen, every page and every read still comes', async () => {
  const scene = await cluster.createScene()
  await send('GET', `/api/scenes/${scene}`)
  onTestFinished((await cluster.ownerOf(scene)).pause())

  const paths = [`/s/${scene}`, '/api/access', `/api/scenes/${scene}/snapshot`]
  const answers = await Promise.all([...paths, ...paths, ...paths].map((path) => send('GET', path)))

  expect(answers.map(({ status }) => status)).toEqual(Array(9).fill(200))
})

test('while all nodes are too busy to answer, a read waits, and a write is made once', async () => {
  const resumes = cluster.nodes.map((node) => node.pause())
  const write = send('POST', '/api/scenes', { body: '{ "name": "Once" }', type: 'application/json' })
  const read = send('GET', '/')
  // Longer than all of a read's short tries.
  await pause(14_000)
  for (const resume of resumes) resume()

  expect([(await read).status, (await write).status]).toEqual([200, 201])
  expect((await cluster.api().listScenes()).scenes.filter(({ name }) => name === 'Once')).toHaveLength(1)
})
