// Files as real exporters write them. Each opens, says what was mended, and exports as valid glTF.
import { placeImport } from '@manyhands/scene'
import { update } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { crateGlb, packGlb } from '../support/glb.ts'
import { contentOf, jsonOf } from './support/content.ts'
import {
  addTextures,
  editedCrate,
  inFolder,
  meshoptGlb,
  png,
  robotFiles,
  trianglesGlb,
  zip,
} from './support/fixtures.ts'
import { openWorkshop, uploadOf } from './support/workshop.ts'

const SPEC_GLOSS = 'KHR_materials_pbrSpecularGlossiness'
const outline = (nodes) => nodes.map(({ name, children }) => (children.length > 0 ? [name, outline(children)] : name))
const primitiveOf = (json) => json.meshes[0].primitives[0]

/** Imports as a scene, and exports that. The export has passed the validator. */
async function roundTrip(files) {
  const { importAsScene, export: exported } = await openWorkshop()
  const { id, notes } = await importAsScene(Buffer.isBuffer(files) ? { 'Model.glb': files } : files)
  const { bytes } = await exported({ scene: id })
  return { notes: notes.join('\n'), json: jsonOf(bytes), bytes }
}

test.each([
  [
    'a scene’s root whose parent is outside it',
    (j) => j.nodes.push({ children: [0], scale: [9, 9, 9] }),
    /outside the scene.*“Crate”/,
  ],
  ['a child that the scene lists too', (j) => j.scenes[0].nodes.push(1), /also as a child.*“Lid”/],
  ['a root that is listed twice', (j) => j.scenes[0].nodes.push(0), /twice.*“Crate”/],
  ['a child that is listed twice', (j) => j.nodes[0].children.push(1), /a child twice.*“Lid”/],
  ['an empty main scene', (j) => j.scenes.unshift({ nodes: [] }), /main scene is empty/],
  ['-1 for no index', (j) => Object.assign(primitiveOf(j), { indices: -1 }), /read as none: “indices”/],
  [
    'null fields',
    (j) => Object.assign(j.nodes[1], { camera: null, children: [] }),
    /hold nothing.*“camera”, “children”/,
  ],
  ['null bounds', (j) => Object.assign(j.accessors[0], { min: [null, null, null] }), /measured again/],
  ['wrong bounds', (j) => Object.assign(j.accessors[0], { max: [9, 9, 9] }), /measured again/],
  ['a stride of 0', (j) => Object.assign(j.bufferViews[0], { byteStride: 0 }), /“byteStride”/],
  ['a version that is a number', (j) => Object.assign(j.asset, { version: 2 }), /version 2.0/],
  [
    'an unused texture without its image',
    (j) => Object.assign(j, { textures: [{ source: 0 }] }),
    /file lacks.*“textures\[0]”/,
  ],
  [
    'a material without its texture',
    (j) => Object.assign(j.materials[0], { normalTexture: { index: 4 } }),
    /file lacks.*“Paint”/,
  ],
  ['a skin without its joint', (j) => Object.assign(j, { skins: [{ name: 'Rig', joints: [7] }] }), /file lacks.*“Rig”/],
  [
    'an animation without keys',
    (j) => Object.assign(j, { animations: [{ name: 'Idle', channels: [] }] }),
    /nothing that can be used.*“Idle”/,
  ],
  [
    'a primitive with no vertices',
    (j) =>
      j.meshes[0].primitives.unshift({
        attributes: { POSITION: j.accessors.push({ ...j.accessors[0], count: 0 }) - 1 },
      }),
    /no vertices.*“Cube”/,
  ],
  [
    'a map tile',
    (j) =>
      Object.assign(j, { extensionsRequired: ['CESIUM_RTC'], extensions: { CESIUM_RTC: { center: [3e6, 1.5, 5e6] } } }),
    /CESIUM_RTC.*3000000, 1.5, 5000000/,
  ],
])('%s gives the same model as a clean file, with a note', async (_, edit, note) => {
  const { notes, bytes } = await roundTrip(editedCrate(edit))
  expect(notes).toMatch(note)
  expect((await contentOf(bytes)).nodes).toEqual((await contentOf(crateGlb())).nodes)
})

test('an empty mesh leaves an empty node, and the others keep their meshes', async () => {
  const { notes, json } = await roundTrip(trianglesGlb(['Ghost', 'Wall'], ({ meshes }) => delete meshes[0].primitives))
  expect(notes).toMatch(/left out: “Ghost”/)
  expect(json.nodes.map(({ name, mesh }) => [name, json.meshes[mesh]?.name])).toEqual([
    ['Ghost', undefined],
    ['Wall', 'Wall'],
  ])
})

test('a morph target with -1 for an attribute keeps its others', async () => {
  const face = trianglesGlb(['Face'], (json, { accessor }) => {
    primitiveOf(json).targets = [{ POSITION: accessor('VEC3', Array(9).fill(0.25)), TANGENT: -1 }]
  })
  const { notes, json } = await roundTrip(face)
  expect(notes).toContain('“TANGENT”')
  expect(primitiveOf(json).targets).toEqual([{ POSITION: expect.any(Number) }])
})

test.each([['extensionsUsed'], ['extensionsRequired']])(
  'specular-glossiness in %s becomes metallic-roughness',
  async (list) => {
    const old = trianglesGlb(['Crate', 'Gold'], (json, writer) => {
      const [index] = addTextures(json, writer, ['Red'])
      json[list] = [SPEC_GLOSS]
      json.materials = [
        { diffuseTexture: { index }, specularFactor: [0, 0, 0], glossinessFactor: 0.25 },
        { diffuseFactor: [0, 0, 0, 1], specularFactor: [1, 0.75, 0.25] },
      ].map((values) => ({ extensions: { [SPEC_GLOSS]: values } }))
      for (const [material, mesh] of json.meshes.entries()) mesh.primitives[0].material = material
    })

    const { notes, json } = await roundTrip(old)

    expect(notes).toContain('now metallic-roughness')
    expect(JSON.stringify(json)).not.toContain(SPEC_GLOSS)
    expect(json.materials.map((material) => material.pbrMetallicRoughness)).toMatchObject([
      { baseColorTexture: { index: 0 }, metallicFactor: 0, roughnessFactor: 0.75 },
      {
        baseColorFactor: [1, 0.75, 0.25, 1].map((n) => expect.closeTo(n)),
        metallicFactor: expect.closeTo(1),
        roughnessFactor: 0,
      },
    ])
  },
)

const gif = `data:image/gif;base64,${Buffer.from('GIF89a\x01\0\x01\0\0\0\0;', 'latin1').toString('base64')}`
test.each([
  ['is missing', 'C:/work/rug.png', {}, /did not come with it: “C:\/work\/rug.png”/],
  ['is a TGA', 'rug.tga', { 'rug.tga': Buffer.alloc(21, 2) }, /not PNG.*“rug.tga”/],
  ['is an embedded GIF', gif, {}, /not PNG.*“image\/gif”/],
  [
    'is still in Git LFS',
    'rug.png',
    { 'rug.png': 'version https://git-lfs.github.com/spec/v1' },
    /Git LFS pointer.*“rug.png”/,
  ],
  [
    'could be either of two',
    'rug.png',
    { 'a/rug.png': png(1), 'b/rug.png': png(2) },
    /any of “a\/rug.png”, “b\/rug.png”/,
  ],
])('an image that %s is left out, and the other stays', async (_, uri, more, note) => {
  const { notes, json } = await roundTrip({ ...robotFiles(({ images }) => Object.assign(images[0], { uri })), ...more })
  expect(notes).toMatch(note)
  expect(json.images).toMatchObject([{ name: 'Frost' }])
  expect(json.materials.map((material) => JSON.stringify(material).includes('"index":0'))).toEqual([false, true])
})

test('a zip whose names are not UTF-8 imports, and says why a texture is missing', async () => {
  const files = robotFiles(({ images }) => Object.assign(images[1], { uri: '木目.png' }))
  const inShiftJis = (entries) =>
    Buffer.from(zip(entries).toString('latin1').replaceAll('MOKU', '\x96\xd8\x96\xda'), 'latin1')
  const { 'textures/gelé.png': wood, ...rest } = files

  const desk = await roundTrip({ 'Desk.zip': inShiftJis({ ...rest, 'MOKU.png': wood }) })
  expect(desk.notes).toMatch(/“Desk.zip” are not UTF-8.*drop the folder/)
  expect(desk.notes).not.toContain('did not come with it')

  const { upload } = await openWorkshop()
  expect((await upload({ 'Chair.zip': inShiftJis({ 'MOKU.glb': crateGlb() }) })).name).toBe('Chair')
})

test('meshopt’s fallback buffer needs no tag', async () => {
  const tagged = meshoptGlb()
  const json = jsonOf(tagged)
  delete json.buffers[1].extensions
  const { bytes } = await roundTrip(packGlb(json, tagged.subarray(28 + tagged.readUInt32LE(12))))
  expect((await contentOf(bytes)).nodes).toEqual((await contentOf(tagged)).nodes)
})

test('a sheared matrix is drawn and exported as one pose, before and after a move', async () => {
  const { room, studio, http, upload, place, run, idOf, export: exported } = await openWorkshop()
  const file = {
    'Frame.glb': crateGlb({
      nodes: [{ name: 'Brace', mesh: 0, matrix: [1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] }],
    }),
  }
  const { notes, hash } = await upload(file)
  expect(notes).toEqual([expect.stringMatching(/shear, which glTF forbids.*“Brace”/)])
  await place(file)
  const { rotation, scale } = room.scene.get(idOf('Brace'))

  expect(jsonOf(Buffer.from(await http.downloadAsset(studio.scene, hash))).nodes).toMatchObject([{ rotation, scale }])
  expect(jsonOf((await exported()).bytes).nodes).toMatchObject([{ rotation, scale }])
  run(update(idOf('Brace'), { position: [1, 0, 0] }))
  expect(jsonOf((await exported()).bytes).nodes).toMatchObject([{ translation: [1, 0, 0], rotation, scale }])
})

test('a file’s main scene is placed, and each other is a model that can be', async () => {
  const { studio, http, room, run, upload, export: exported } = await openWorkshop()
  const scenes = [{ name: 'Crates', nodes: [0] }, { name: 'Barrels', nodes: [1] }, { name: 'Empty' }]
  const file = { 'Props.glb': trianglesGlb(['Crate', 'Barrel'], (json) => Object.assign(json, { scenes })) }

  const imported = await http.importFiles(studio.scene, uploadOf(file))
  run(placeImport(imported))
  expect(room.scene.all().map(({ name }) => name)).toEqual(['Props', 'Crate'])
  expect(room.scene.count('assets')).toBe(2)

  const { isSpare: _, ...barrels } = imported.models[1]
  run(placeImport({ ...imported, models: [barrels] }))
  const { nodes } = await contentOf((await exported()).bytes)
  expect(outline(nodes)).toEqual([
    ['Props', ['Crate']],
    ['Props (Barrels)', ['Barrel']],
  ])
  expect((await upload(file)).hash).toBe(imported.models[0].hash)
})

test('a bad file in a folder is left out, and a .vrm is a model like any other', async () => {
  const { studio, importAsScene } = await openWorkshop()
  const kit = inFolder('kit', {
    'Cut.glb': crateGlb().subarray(0, 99),
    'Good.glb': crateGlb(),
    'Guard.vrm': trianglesGlb(['Body']),
  })

  const { id, notes } = await importAsScene(kit)

  expect(notes).toEqual([expect.stringMatching(/^“kit\/Cut.glb” is truncated.* It is left out\.$/)])
  expect(Object.keys(await studio.entities(id))).toEqual(['Good', 'Crate', 'Lid', 'Guard', 'Body'])
})

test('a buffer is not guessed if it has another length, or another model names it', async () => {
  const { importAsScene } = await openWorkshop()
  const { 'robot.bin': bin, 'Robot.gltf': gltf } = robotFiles()

  expect((await importAsScene({ 'a/Robot.gltf': gltf, 'b/robot.bin': bin })).models).toHaveLength(1)
  const longer = Buffer.concat([bin, Buffer.alloc(4)])
  await expect(importAsScene({ 'a/Robot.gltf': gltf, 'b/robot.bin': longer })).rejects.toThrow('did not come with it')
  const { models, notes } = await importAsScene({ 'a/Robot.gltf': gltf, 'b/Other.gltf': gltf, 'b/robot.bin': bin })
  expect(models.map(({ name }) => name)).toEqual(['Other'])
  expect(notes[0]).toMatch(/^“a\/Robot.gltf” needs “robot.bin”/)
})

test('diffuse transmission may be required, and a note says that it is not drawn', async () => {
  const name = 'KHR_materials_diffuse_transmission'
  const { notes, json } = await roundTrip(
    editedCrate((leaf) => {
      Object.assign(leaf, { extensionsUsed: [name], extensionsRequired: [name] })
      leaf.materials[0].extensions = { [name]: { diffuseTransmissionFactor: 1 } }
    }),
  )
  expect(notes).toMatch(/does not draw.*“KHR_materials_diffuse_transmission”/)
  expect(json.materials[0].extensions).toEqual({ [name]: { diffuseTransmissionFactor: 1 } })
})
