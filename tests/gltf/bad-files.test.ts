import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { join } from 'node:path'
import { LIMITS } from '@manyhands/protocol'
import { expect, onTestFinished, test } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { ADMIN } from '../support/studio.ts'
import { meshoptGlb, png, robotFiles, zip } from './support/fixtures.ts'
import { folderWith, openWorkshop, uploadOf } from './support/workshop.ts'

const clean = robotFiles()
const without = (path) => Object.fromEntries(Object.entries(clean).filter(([each]) => each !== path))
const text = (name, content) => ({ [name]: Buffer.from(content, 'latin1') })
const crate = (changes) => ({ 'Crate.glb': crateGlb(changes) })
const withUri = (uri) => robotFiles((json) => Object.assign(json.buffers[0], { uri }))

/** A zip of one file, with a field changed in its local header and in the directory. */
function forgedZip(content, localOffset, value) {
  const bytes = zip({ 'Crate.glb': content })
  bytes.writeUInt32LE(value, localOffset)
  bytes.writeUInt32LE(value, bytes.lastIndexOf('PK\x01\x02') + localOffset + 2)
  return { 'Crate.zip': bytes }
}

/** All but the first byte of its data is overwritten. */
function tornMeshopt() {
  const glb = meshoptGlb()
  return glb.fill(0xff, 29 + glb.readUInt32LE(12))
}

const [FLAGS, CRC, SIZE] = [6, 14, 22]

const BAD = [
  [{ 'Torn.glb': tornMeshopt() }, '“Torn.glb” is damaged: the meshopt data of buffer view 0 cannot be decoded'],
  [without('robot.bin'), '“Robot.gltf” needs “robot.bin”, which did not come with it'],
  [{ ...clean, 'robot.bin': clean['robot.bin'].subarray(0, 40) }, /“robot.bin” has 40 of its \d+ bytes/],
  [{ ...clean, ...text('robot.bin', 'version https://git-lfs.github.com/spec/v1') }, 'is a Git LFS pointer'],
  [
    { ...without('robot.bin'), 'a/robot.bin': clean['robot.bin'], 'b/robot.bin': clean['robot.bin'] },
    'could be any of “a/robot.bin”, “b/robot.bin”',
  ],
  [{ 'Crate.glb': crateGlb().subarray(0, 500) }, /“Crate.glb” is truncated: it has 500 of its \d+ bytes/],
  [{ ...clean, 'Robot.gltf': clean['Robot.gltf'].subarray(0, 500) }, '“Robot.gltf” is truncated'],
  [text('Old.glb', 'glTF\x01\0\0\0\x0c\0\0\0'), '“Old.glb” is glTF 1.0'],
  [text('Old.gltf', '{ "asset": { "version": "1.0" }, "nodes": {} }'), '“Old.gltf” is glTF 1.0'],
  [text('Hero.glb', 'Kaydara FBX Binary  \0'), '“Hero.glb” is an FBX file, not glTF'],
  [{ 'Hero.zip': zip({ ...text('Hero.fbx', 'Kaydara FBX'), 'skin.png': png(1) }) }, 'only “Hero.fbx”, “skin.png”'],
  [text('Nothing.glb', ''), 'is empty'],
  [text('Typo.gltf', '{\n"asset": {}\n"nodes": [] }'), 'is not valid JSON on line 3'],
  [text('Latin.gltf', '{ "asset": { "copyright": "\xa9" } }'), 'is not in UTF-8'],
  [text('Huge.gltf', `{"a":[${'{},'.repeat(6_100_000)}0]}`), 'values in its JSON'],
  [
    text('Deep.gltf', `{"asset":{"version":"2.0"},"nodes":[{"extras":${'['.repeat(1e5)}${']'.repeat(1e5)}}]}`),
    'too deeply',
  ],
  [crate({ extensionsRequired: ['ACME_magic'] }), 'needs the extension ACME_magic'],
  [crate({ scenes: [{}], nodes: [{ children: [1] }, { children: [0] }] }), 'its nodes form a cycle'],
  [crate({ accessors: Array(1_000_001).fill({}) }), 'has more than 1,000,000 accessors'],
  [crate({ scenes: [{}] }), 'has no nodes to place'],
  [{ 'Bare.gltf': Buffer.from('{}', 'utf16le') }, 'is not in UTF-8'],
  [text('Comma.gltf', '{\n"asset": {},\n}'), 'is not valid JSON on line 3: property name expected'],
  [crate({ accessors: [{ componentType: 5126, type: 'VEC3', count: 2e9 }] }), 'unpacks to more than 1,024 MB'],
  [crate({ accessors: [{ bufferView: 0, componentType: 5126, type: 'VEC3', count: 99 }] }), 'accessor 0 runs past'],
  [forgedZip(Buffer.alloc(4e6), SIZE, 2e9), '“Crate.zip” unpacks to more than 1,024 MB'],
  [forgedZip(Buffer.alloc(4e6), SIZE, 100), 'damaged or truncated zip'],
  [forgedZip(crateGlb(), CRC, 1), 'damaged or truncated zip'],
  [forgedZip(crateGlb(), FLAGS, 0x8_0001), 'has a password'],
  [{ 'Robot.zip': zip(clean).subarray(0, 300) }, 'damaged or truncated zip'],
  [{ ...text('Worse.glb', 'BLENDER'), ...text('Worst.glb', '') }, /“Worse.glb” is a Blender file.*The other 1/],
]

test('a bad file gets a message that names the cause, and changes nothing', async () => {
  const { studio, http, importAsScene, state } = await openWorkshop()
  const before = await state()

  for (const [files, cause] of BAD) {
    const refusal = { code: 'bad-model', message: expect[cause.test ? 'stringMatching' : 'stringContaining'](cause) }
    expect.soft(await importAsScene(files).catch((error) => error)).toMatchObject(refusal)
  }
  await expect(http.importFiles(studio.scene, uploadOf(BAD.at(-1)[0]))).rejects.toThrow('Worse.glb')
  expect(await state()).toEqual(before)
})

test('an import fetches no URL and reads nothing outside the upload', async () => {
  const { upload } = await openWorkshop()
  const fetched = []
  const site = createServer(({ url }, response) => response.end(fetched.push(url) && png(1))).listen(0, '127.0.0.1')
  onTestFinished(() => void site.close())
  await once(site, 'listening')
  const outside = join(await folderWith({ 'private.png': png(1) }), 'private.png')

  await expect(upload(withUri(`http://127.0.0.1:${site.address().port}/a.png`))).rejects.toThrow('fetches nothing')
  for (const uri of [outside, `file://${outside}`, `${'../'.repeat(20)}${outside}`]) {
    await expect(upload(withUri(uri))).rejects.toThrow('did not come with it')
  }
  expect(fetched).toEqual([])
})

test('a body that is too large or is no form is refused', async () => {
  const { studio } = await openWorkshop()
  const headers = { authorization: `Bearer ${ADMIN}`, 'content-length': LIMITS.modelBytes + 1 }
  const sending = request(`${studio.url}/api/imports`, { method: 'POST', headers })
  sending.write('glTF')
  const [response] = await once(sending, 'response')
  sending.destroy()
  expect(response.statusCode).toBe(413)

  const form = { body: Buffer.from('nonsense'), headers: { 'content-type': 'multipart/form-data; boundary=x' } }
  expect((await studio.request('POST', '/api/imports', form)).body.message).toContain('multipart')
})

const crowd = () => {
  const nodes = Array.from({ length: 100_000 }, (_, at) => ({ name: `Crate ${at}`, mesh: 0 }))
  return crate({ nodes, scenes: [{ nodes: [...nodes.keys()] }] })
}

test.each([
  [{ timeMs: 20 }, 'more than 0.02 s'],
  [{ heapMb: 96 }, 'more than 96 MB'],
])('a conversion is stopped at its cap: %o', async (jobs, message) => {
  const { importAsScene, state } = await openWorkshop({ jobs })
  const before = await state()
  await expect(importAsScene(crowd())).rejects.toMatchObject({
    code: 'too-large',
    message: expect.stringContaining(message),
  })
  expect(await state()).toEqual(before)
})

test('conversions take turns, and one that is cancelled stops and leaves nothing', async () => {
  const { studio, http, upload, state } = await openWorkshop({ jobs: { atOnce: 1, waitingPerScene: 1 } })
  const load = () => studio.server.parts.threads.load
  const { scenes } = await state()
  const cancel = new AbortController()

  const slow = http.importAsScene(uploadOf(crowd()), 'm', { signal: cancel.signal }).catch((error) => error.name)
  await expect.poll(load).toBe(1)
  const waiting = upload(crate())
  await expect.poll(load).toBe(2)
  await expect(upload(crate())).rejects.toMatchObject({ code: 'too-fast' })
  cancel.abort()

  expect(await slow).toBe('AbortError')
  const { hash } = await waiting
  expect(await state()).toEqual({ scenes, stored: [hash], entities: {} })
})
