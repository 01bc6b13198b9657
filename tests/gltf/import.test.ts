import { placeImport } from '@manyhands/scene'
import { expect, test } from 'vitest'
import { crateGlb, packGlb } from '../support/glb.ts'
import { jsonOf } from './support/content.ts'
import { inFolder, robotFiles, trianglesGlb, zip } from './support/fixtures.ts'
import { openWorkshop, uploadOf } from './support/workshop.ts'

const clean = robotFiles()
const { 'Robot.gltf': gltf, ...sideFiles } = clean
const savedAs = (bytes) => ({ ...sideFiles, 'Robot.gltf': bytes })
const withUri = (uri) => robotFiles((json) => Object.assign(json.images[0], { uri }))
const renamed = (files, rename) =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [rename(path), bytes]))
const litter = { '__MACOSX/Robot/._Robot.gltf': Buffer.from('\0\x05\x16\x07'), 'Robot/.DS_Store': Buffer.from('x') }

const AS_PEOPLE_HAVE_THEM = {
  'a byte order mark': savedAs(Buffer.from(`\ufeff${gltf}`)),
  CRLF: savedAs(Buffer.from(String(gltf).replaceAll('\n', '\r\n'))),
  'UTF-16': savedAs(Buffer.from(`\ufeff${gltf}`, 'utf16le')),
  'UTF-16, big-endian': savedAs(Buffer.from(`\ufeff${gltf}`, 'utf16le').swap16()),
  'an upper-case extension': { ...sideFiles, 'Robot.GLTF': gltf },
  'a bare space': withUri('textures/old paint.png'),
  backslashes: withUri('.\\textures\\old paint.png'),
  'the wrong case': withUri('Textures/OLD%20Paint.PNG'),
  'a data URI': withUri(`data:image/png;base64,${clean['textures/old paint.png'].toString('base64')}`),
  'a % in the file’s own name': renamed(clean, (path) => path.replace(' ', '%20')),
  'accents as macOS spells them': renamed(clean, (path) => path.normalize('NFD')),
  'a folder': inFolder('My models/Robot', clean),
  'a zip': { 'Download.ZIP': zip(clean) },
  'a zip from a Mac': { 'Robot.zip': zip({ ...inFolder('Robot', clean), ...litter }) },
  'a zip from old Windows': {
    'Robot.zip': zip(renamed(inFolder('Robot', clean), (path) => path.replaceAll('/', '\\'))),
  },
}

test('files as people really have them give the same model as clean ones', async () => {
  const { upload } = await openWorkshop()
  const { notes: _, ...expected } = await upload(clean)
  for (const [how, files] of Object.entries(AS_PEOPLE_HAVE_THEM))
    expect.soft(await upload(files), how).toMatchObject(expected)
})

test('a side file that is not where the model says is found by its name, and reported', async () => {
  const { upload } = await openWorkshop()
  const { hash } = await upload(clean)
  const flattened = renamed(clean, (path) => path.replace('textures/', ''))

  for (const files of [
    flattened,
    withUri('C:\\Users\\Ana\\old paint.png'),
    withUri('file:///home/ana/old%20paint.png'),
  ]) {
    const model = await upload(files)
    expect(model.hash).toBe(hash)
    expect(model.notes).toContainEqual(expect.stringMatching(/old paint.png” was taken for/))
  }
})

test('a .glb is stored with the bytes that it came with', async () => {
  const { studio, http } = await openWorkshop()
  const model = await http.uploadModel(studio.scene, 'Old Crate.GLB', new Blob([crateGlb()]))

  expect(Buffer.from(await http.downloadAsset(studio.scene, model.hash))).toEqual(crateGlb())
  expect(model).toMatchObject({ name: 'Old Crate', notes: [], suggestedUnit: null })
  expect(await http.describeAsset(studio.scene, model)).toEqual(model)
  await expect(http.describeAsset(await studio.createScene(), model)).rejects.toMatchObject({ code: 'not-found' })
})

test('a .glb whose JSON is padded with zeros is stored as loaders need it', async () => {
  const { studio, http, upload } = await openWorkshop()
  const padded = packGlb({ asset: { version: '2.0' }, nodes: [{ name: 'Spawn' }] })
  const end = padded.lastIndexOf('}') + 1
  expect(end).toBeLessThan(padded.length)

  const { hash } = await upload({ 'Spawn.glb': Buffer.from(padded).fill(0, end) })

  expect(Buffer.from(await http.downloadAsset(studio.scene, hash))).toEqual(padded)
})

test('a KTX2 image is accepted, and put where loaders look for it', async () => {
  const { studio, http, upload } = await openWorkshop()
  const ktx2 = Buffer.from('\xabKTX 20\xbb\r\n\x1a\n', 'latin1')

  const { hash, notes } = await upload({ ...withUri('paint.ktx2'), 'paint.ktx2': ktx2 })

  const { textures, images, extensionsRequired } = jsonOf(Buffer.from(await http.downloadAsset(studio.scene, hash)))
  expect(textures).toEqual([{ sampler: 0, extensions: { KHR_texture_basisu: { source: 0 } } }, { source: 1 }])
  expect([images[0].mimeType, extensionsRequired]).toEqual(['image/ktx2', ['KHR_texture_basisu']])
  expect(notes).toContainEqual(expect.stringContaining('KHR_texture_basisu'))
})

test('extras become properties, and what cannot be carried is reported', async () => {
  const { room, upload, place, named, export: exported } = await openWorkshop()
  const files = robotFiles(({ nodes }) => {
    nodes.push({ name: 'Trunk' })
    nodes[0].extras = JSON.parse('{ "__proto__": { "admin": true } }')
  })

  expect((await upload({ ...files, 'licence.txt': Buffer.from('CC0') })).notes).toEqual([
    expect.stringMatching(/^“Robot.gltf”: .*none of the file’s scenes.*“Trunk”/),
    expect.stringMatching(/ignores these extensions.*“ACME_spawn”/),
    expect.stringMatching(/extras of these nodes.*“Door.001”/),
    expect.stringMatching(/Nothing refers to these files.*“licence.txt”/),
  ])
  await place(files)
  expect(named('Door.001').map(({ properties }) => properties)).toEqual([{ locked: true, key: 'red' }, undefined])
  expect(room.scene.value('properties', named('Hip')[0].id)).toBe('{"__proto__":{"admin":true}}')
  const { bytes, notes } = await exported()
  expect(String(bytes)).toContain('"extras":{"__proto__":{"admin":true}}')
  expect(notes).toContainEqual(expect.stringContaining('“Trunk”'))
})

test('a model comes with its size, and with a unit if that is implausible', async () => {
  const { studio, http, upload } = await openWorkshop()
  const crate = (size) => ({ 'Crate.glb': crateGlb({ nodes: [{ mesh: 0, scale: [size, size, size] }] }) })

  const { nodes } = await upload(clean)
  const boundsOf = (name) => nodes.findLast(({ path }) => path.at(-1)[0] === name).bounds
  expect(['Hip', 'Door.001', 'Bolts ❤'].map((name) => boundsOf(name)?.max)).toEqual([undefined, [1, 1, 0], [1, 1, 9]])
  // The mirrored door reaches 3 in X, and the second bolt 9 in Z.
  expect((await upload(clean)).bounds).toEqual({ min: [0, 0, 0], max: [3, 2, 9] })
  expect(await upload(crate(180))).toMatchObject({ bounds: { max: [90, 90, 90] }, suggestedUnit: 'cm' })
  expect((await upload(crate(12_000))).suggestedUnit).toBe('mm')
  const { id } = await http.importAsScene(uploadOf(crate(180)), 'in')
  expect((await studio.entities(id)).Crate.scale).toEqual([0.0254, 0.0254, 0.0254])
})

test('a folder of models is placed as one undo step', async () => {
  const { studio, http, room, run, upload } = await openWorkshop()
  const kit = { ...inFolder('kit/robot', clean), 'kit/Crate.glb': crateGlb() }

  const roots = run(placeImport(await http.importFiles(studio.scene, uploadOf(kit))))

  expect(roots.map((id) => room.scene.get(id).name)).toEqual(['Crate', 'Robot'])
  room.undo()
  expect(room.scene.all()).toEqual([])
  await expect(upload(kit)).rejects.toThrow('holds 2 models, where one model is needed')
})

test('importing takes an editor’s link, and making a scene takes more', async () => {
  const { studio } = await openWorkshop()
  const status = async (role, path) =>
    (await studio.request('POST', `/api/${path}`, { token: (await studio.link(role)).token, body: crateGlb() })).status

  expect(await status('viewer', `scenes/${studio.scene}/imports`)).toBe(403)
  expect(await status('editor', `scenes/${studio.scene}/imports`)).toBe(201)
  expect(await status('owner', 'imports')).toBe(403)
})

test('a part’s mesh has the same digest in any file that has its vertices', async () => {
  const { upload } = await openWorkshop()
  const digests = async (glb) => (await upload({ 'Planks.glb': glb })).nodes.map(({ mesh }) => mesh)
  const [short, long] = await digests(trianglesGlb(['Plank', 'Plank']))

  expect(short).not.toBe(long)
  expect(await digests(trianglesGlb(['A', 'B'], ({ meshes }) => meshes.reverse()))).toEqual([long, short])
})
