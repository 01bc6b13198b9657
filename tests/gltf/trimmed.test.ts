// A link without history gets a model without the parts that were deleted, by every way that leads to its file.
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { filesOf, pathKey, placedNodes } from '@manyhands/scene'
import { deleteProperty, makePrefab, remove, reparent, setProperty } from '@manyhands/sdk'
import { trimModel } from '@manyhands/server/features/gltf/export/trim-model.ts'
import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { ADMIN } from '../support/studio.ts'
import { errorsIn, jsonOf } from './support/content.ts'
import { robotFiles, trianglesGlb } from './support/fixtures.ts'
import { manyhands } from './support/processes.ts'
import { folderWith, openWorkshop } from './support/workshop.ts'

/** The heights of the two triangles. */
const [WALL, SECRET] = [1.25, 2.25].map((height) => Buffer.from(Float32Array.of(height).buffer))
const holds = (bytes) => [WALL, SECRET, 'Secret'].map((sought) => Buffer.from(bytes).includes(sought))
const [WHOLE, TRIMMED] = [
  [true, true, true],
  [true, false, false],
]

async function roomWithoutItsSecret() {
  const workshop = await openWorkshop()
  const { studio, room, place, run, idOf } = workshop
  const root = await place({ 'Room.glb': trianglesGlb(['Wall', 'Secret']) })
  const { hash } = await room.models.of(root)
  const { token } = await studio.link('viewer')
  const get = (path, rest = {}) => studio.request('GET', `/api/scenes/${studio.scene}/${path}`, { token, ...rest })
  run(remove(idOf('Secret')))
  await room.saved()
  return { ...workshop, root, hash, token, get }
}

test('the file, its description and a .zip lack a deleted part, until that comes back', async () => {
  const { studio, room, hash, get } = await roomWithoutItsSecret()
  const zipped = async (rest = {}) => Object.values(unzipSync((await get('export.zip', rest)).body))[1]
  const { body, headers } = await get(`assets/${hash}`)
  expect([holds(body), holds(await zipped())]).toEqual([TRIMMED, TRIMMED])
  expect((await get(`assets/${hash}/model`)).body).toMatchObject({ hash, nodes: [{ path: [['Wall', 0]] }] })
  const again = { headers: { 'if-none-match': headers.get('etag') } }
  expect([headers.get('cache-control'), (await get(`assets/${hash}`, again)).status]).toEqual([
    'private, no-cache',
    304,
  ])

  const { token } = await studio.link('viewer', { history: true })
  expect([holds((await get(`assets/${hash}`, { token })).body), holds(await zipped({ token }))]).toEqual([WHOLE, WHOLE])

  room.undo()
  await room.saved()
  for (const _ of ['first', 'remembered']) expect(holds((await get(`assets/${hash}`, again)).body)).toEqual(WHOLE)
})

test('nor has the file a property of its own that was deleted or overwritten', async () => {
  const { studio, room, place, run, idOf } = await openWorkshop()
  const extras = { code: 'Secret', price: 'Secret', wood: { kind: 'oak' } }
  const root = await place({ 'Room.glb': trianglesGlb(['Wall'], (json) => Object.assign(json.nodes[0], { extras })) })
  const [{ hash }, { token }] = [await room.models.of(root), await studio.link('viewer')]
  async function get() {
    await room.saved()
    return studio.request('GET', `/api/scenes/${studio.scene}/assets/${hash}`, { token })
  }
  expect((await get()).headers.has('manyhands-trimmed')).toBe(false)

  run([deleteProperty(idOf('Wall'), 'code'), setProperty(idOf('Wall'), 'price', 1)])

  const { body } = await get()
  expect(holds(body)).toEqual(TRIMMED)
  expect(jsonOf(body).nodes[0].extras).toEqual({ wood: { kind: 'oak' } })
})

test('a member who has that link duplicates only the rest, and gets the file by neither a paste nor a library', async () => {
  const { studio, http, hash, token } = await roomWithoutItsSecret()
  const member = (await http.createInvitation()).token
  const post = (path, body) => studio.request('POST', `/api/scenes/${path}`, { token: member, body })

  const { id } = (await post(`${studio.scene}/duplicate`, { token })).body
  const get = (path) => studio.request('GET', `/api/scenes/${id}/${path}`, { token: member })
  const [asset] = Object.values((await get('export.json')).body.assets)
  expect([holds((await get(`assets/${asset.hash}`)).body), (await get(`assets/${hash}`)).status]).toEqual([
    TRIMMED,
    404,
  ])
  expect(jsonOf((await get('export.glb')).body).nodes).toMatchObject([{ name: 'Wall', mesh: 0 }])

  expect(await post(`${id}/borrowed-assets`, { from: studio.scene, token, hashes: [hash] })).toMatchObject({
    status: 403,
    body: { message: expect.stringContaining('link with history') },
  })
  const library = async (token) => (await post(`${id}/libraries`, { scene: studio.scene, token })).body.resources
  expect([await library(token), (await get(`assets/${hash}`)).status]).toEqual([[], 404])
  expect(await library((await studio.link('viewer', { history: true })).token)).toHaveLength(1)
})

test('a prefab that holds the model has the trimmed file in such a duplicate, and no such library offers it', async () => {
  const { studio, http, room, run, root, hash, token } = await roomWithoutItsSecret()
  run(makePrefab(root))
  await room.saved()
  const member = (await http.createInvitation()).token
  const post = (path, body) => studio.request('POST', `/api/scenes/${path}`, { token: member, body })

  const { id } = (await post(`${studio.scene}/duplicate`, { token })).body
  const { scene } = await studio.join('Reader', { token: ADMIN, scene: id })
  expect(scene.prefabs()).toHaveLength(1)
  expect([...new Set(filesOf(scene))]).toEqual([expect.not.stringContaining(hash)])

  expect((await post(`${id}/libraries`, { scene: studio.scene, token })).body.resources).toEqual([])
})

test('the command line exports text with the trimmed file, which imports as the same scene', async () => {
  const { studio, token } = await roomWithoutItsSecret()
  const folder = await folderWith()
  const out = join(folder, 'level.json')
  expect(await manyhands(studio, ['export', studio.scene, '--token', token, '--out', out])).toMatchObject({ code: 0 })
  const [file] = await readdir(join(folder, 'assets'))
  expect(holds(await readFile(join(folder, 'assets', file)))).toEqual(TRIMMED)
  expect(await studio.entities((await manyhands(studio, ['import', out])).stdout.trim())).toEqual(
    await studio.entities(),
  )
})

test('a part that was moved out keeps its mesh, and its deleted parent does not', async () => {
  const { studio, room, place, run, idOf } = await openWorkshop()
  const nested = trianglesGlb(['Wall', 'Case'], (json) => {
    json.nodes[1].children = [0]
    json.scenes[0].nodes = [1]
  })
  const root = await place({ 'Room.glb': nested })
  const { hash } = await room.models.of(root)
  run([reparent(idOf('Wall'), null), remove(root)])
  await room.saved()
  const { token } = await studio.link('viewer')
  const { body } = await studio.request('GET', `/api/scenes/${studio.scene}/assets/${hash}`, { token })
  expect(holds(body)).toEqual(TRIMMED)
})

test('whichever nodes of a rigged model are shown, each keeps its path and its mesh, and no other has one', async () => {
  const { studio, http, upload } = await openWorkshop()
  const { hash } = await upload(robotFiles())
  const whole = Buffer.from(await http.downloadAsset(studio.scene, hash))
  const meshesIn = (glb) => {
    const json = jsonOf(glb)
    return placedNodes(json).map(({ path, index }) => [pathKey(path), json.meshes?.[json.nodes[index].mesh]?.name])
  }
  const all = meshesIn(whole)

  for (let choice = 1; choice < 2 ** all.length - 1; choice++) {
    const shown = all.filter((_, at) => choice & (1 << at))
    const trimmed = Buffer.from(trimModel(whole, [...new Map(shown).keys()]))
    expect(meshesIn(trimmed)).toEqual(expect.arrayContaining(shown))
    expect(meshesIn(trimmed).filter(([, mesh]) => mesh)).toEqual(shown.filter(([, mesh]) => mesh))
    if (choice % 16 === 1) expect(await errorsIn(trimmed)).toEqual([])
  }
})
