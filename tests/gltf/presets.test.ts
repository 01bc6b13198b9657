import { Document, Logger, NodeIO } from '@gltf-transform/core'
import {
  ALL_EXTENSIONS,
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from '@gltf-transform/extensions'
import { add, defineComponent, placeModel, remove, setComponent, update } from '@manyhands/sdk'
import draco from 'draco3dgltf'
import { MeshoptEncoder } from 'meshoptimizer'
import { expect, test } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { jsonOf } from './support/content.ts'
import { robotFiles, trianglesGlb } from './support/fixtures.ts'
import { box, buildLevel } from './support/level.ts'
import { openWorkshop } from './support/workshop.ts'

/** An export, and what a game would ask of it. */
async function exported(workshop, options) {
  const { bytes, notes } = await workshop.export(options)
  const json = jsonOf(bytes)
  const named = (name) => json.nodes.find((node) => node.name === name)
  const childrenOf = (node) => (node.children ?? []).map((index) => json.nodes[index])
  const shapeAt = (index) => json.extensions?.OMI_physics_shape.shapes[index]
  const bodyOf = (node) => node.extensions?.OMI_physics_body
  const colliderOf = (name) => childrenOf(named(name)).find((child) => bodyOf(child)?.collider)
  const paths = {}
  const visit = (node, above) => {
    if (node.extras?.manyhands) paths[node.extras.manyhands.id] = `${above}/${node.name}`
    for (const child of childrenOf(node)) visit(child, `${above}/${node.name}`)
  }
  for (const top of json.scenes[0].nodes) visit(json.nodes[top], '')
  const solidOf = (name) => colliderOf(name) && shapeAt(bodyOf(colliderOf(name)).collider.shape)
  const dataOf = (name) => named(name).extras?.manyhands
  return { bytes, notes, json, paths, named, shapeAt, bodyOf, colliderOf, solidOf, dataOf }
}

test('a game has ids, data and physics, and nothing that is for the editor', async () => {
  const workshop = await openWorkshop()
  const ids = await buildLevel(workshop)
  const game = await exported(workshop, { preset: 'game' })
  const { json, named, dataOf, solidOf, bodyOf, shapeAt } = game

  const absent = ['Doorway', 'Note', 'Inside the note']
  const kept = workshop.room.scene.all().filter(({ name }) => !absent.includes(name))
  expect(Object.keys(game.paths).sort()).toEqual(kept.map(({ id }) => id).sort())
  expect(absent.filter(named)).toEqual([])
  expect(dataOf('Orc')).toEqual({
    id: ids.barrel,
    model: 'Barrel',
    components: { enemy: { health: 100, kind: 'imp' } },
  })
  expect(dataOf('Shrine')).toEqual({ id: ids.shrine, prefab: 'Shrine' })
  expect(dataOf('Plate').components).toEqual({ trigger: {}, opener: { door: ids.door, also: [] } })
  expect(json.scenes[0].extras.manyhands.components).toEqual({ music: { track: 'drums' } })
  expect(JSON.stringify(json)).not.toContain('ExporterSettings')

  expect(solidOf('Floor')).toEqual({ type: 'box', box: { size: [8, 1, 16] } })
  expect(solidOf('Wall')).toEqual({ type: 'trimesh', trimesh: { mesh: named('Wall').mesh } })
  expect(solidOf('Crate')).toEqual({ type: 'trimesh', trimesh: { mesh: named('Crate').mesh } })
  expect(named('Plate').mesh ?? named('Plate').children).toBeUndefined()
  expect(shapeAt(bodyOf(named('Plate')).trigger.shape)).toMatchObject({ type: 'box', box: { size: [2, 2, 3] } })
  expect(json.extensionsUsed).toEqual(['KHR_lights_punctual', 'OMI_physics_body', 'OMI_physics_shape'])
  expect(json.extensionsRequired).toBeUndefined()
  expect(json.extensions.KHR_lights_punctual.lights).toMatchObject([{ range: 20 }])
  expect(game.notes).toEqual([])

  const { studio } = workshop
  const byUrl = await studio.request('GET', `/api/scenes/${studio.scene}/export.glb?preset=game`)
  expect(Buffer.from(byUrl.body).equals(game.bytes)).toBe(true)
  await expect(workshop.export({ preset: 'game', format: 'zip' })).rejects.toThrow('A preset exports as .glb or .gltf')
})

test('a layout is the same without models’ meshes and their colliders', async () => {
  const workshop = await openWorkshop()
  await buildLevel(workshop)
  await workshop.place(robotFiles())
  const [game, layout] = [await exported(workshop, { preset: 'game' }), await exported(workshop, { preset: 'layout' })]

  expect(layout.paths).toEqual(game.paths)
  expect(layout.named('Orc')).toMatchObject({ translation: [3, 0, 4], extras: game.named('Orc').extras })
  const drawn = layout.json.nodes.flatMap(({ name, mesh }) => (mesh === undefined ? [] : name))
  expect(drawn).toEqual(['Floor', 'Wall', 'Door', 'Altar'])
  expect([layout.solidOf('Crate'), layout.solidOf('Wall').type]).toEqual([undefined, 'trimesh'])
  expect([layout.json.meshes.length, layout.json.images]).toEqual([4, undefined])
})

test('without a preset, only what has components or is referred to has data', async () => {
  const workshop = await openWorkshop()
  const { door, plate, note, barrel } = await buildLevel(workshop)
  const { paths, json, named } = await exported(workshop, {})
  expect(Object.keys(paths).sort()).toEqual([door, plate, note, barrel].sort())
  expect([json.extensionsUsed, typeof named('Plate').mesh]).toEqual([['KHR_lights_punctual'], 'number'])
})

test('a collider says how all inside it collides, and a group or a model can be a trigger', async () => {
  const workshop = await openWorkshop()
  const { run, place } = workshop
  const twoPrimitives = (name) =>
    trianglesGlb([name, 'unused'], (json) => {
      json.meshes[0].primitives.push({ ...json.meshes[1].primitives[0], mode: 5 })
      json.scenes[0].nodes = [0]
    })
  for (const shape of ['box', 'convex', 'mesh', 'none']) {
    run(setComponent(await place({ [`${shape} model.glb`]: twoPrimitives(shape) }), 'collider', { shape }))
  }
  const [zone] = run(add({ name: 'Zone', content: { kind: 'group' }, components: { trigger: {} } }))
  run([box('Hall', { parent: zone }), add({ name: 'Ball', content: { kind: 'sphere' }, parent: zone })])
  await place(robotFiles(), { parent: zone })
  run([
    box('Ghost', { hidden: true }),
    add({ name: 'Nothing', content: { kind: 'group' }, components: { trigger: {} } }),
  ])
  const [hole] = run(box('Gap', { shape: { hole: true }, position: [9, 0, 0] }))
  run(box('Gate', { parent: hole }))
  const { json, notes, named, solidOf, colliderOf, bodyOf, shapeAt } = await exported(workshop, {
    preset: 'game',
    hidden: true,
  })

  expect([solidOf('box').box.size, colliderOf('box').translation]).toEqual([
    [1, 2.25, 0.001],
    [0.5, 1.125, 0],
  ])
  for (const { mesh } of [solidOf('convex').convex, solidOf('mesh').trimesh]) {
    expect(json.meshes[mesh].primitives.map(({ indices }) => json.accessors[indices].count)).toEqual([6])
  }
  expect([solidOf('none'), solidOf('Ghost'), solidOf('Hall'), named('Hall').mesh]).toEqual(Array(4).fill(undefined))
  const volumes = bodyOf(named('Zone')).trigger.nodes.map(
    (index) => shapeAt(bodyOf(json.nodes[index]).trigger.shape).type,
  )
  expect(volumes.slice(0, 3)).toEqual(['box', 'convex', 'convex'])
  expect([named('Gap').mesh, solidOf('Gap'), solidOf('Gate').type]).toEqual([undefined, undefined, 'box'])
  expect(notes).toContain('These triggers have no shape or model in them, so nothing can enter them: “Nothing”.')
})

test('a reference to what the game will not have is empty, and reported', async () => {
  const workshop = await openWorkshop()
  const { door, plate, note, floor } = await buildLevel(workshop)
  workshop.run([setComponent(plate, 'opener', { also: [note, floor] }), remove(door)])
  const { dataOf, notes } = await exported(workshop, { preset: 'game', select: [plate] })
  expect(dataOf('Plate').components.opener).toEqual({ door: null, also: [floor] })
  expect(notes).toEqual([expect.stringContaining('“Plate: opener.door”')])
})

test('a node keeps its path, and its turn among its namesakes, when more is added', async () => {
  const workshop = await openWorkshop()
  await workshop.place({ 'Barrel.glb': crateGlb() })
  const alone = await exported(workshop, { preset: 'game' })
  workshop.run(box('Crate'))
  const before = await exported(workshop, { preset: 'game' })
  await workshop.place({ 'Barrel.glb': crateGlb() })
  const after = await exported(workshop, { preset: 'game' })

  expect(Object.values(alone.paths)).toEqual(['/Barrel', '/Barrel/Crate', '/Barrel/Crate/Lid'])
  expect(after.paths).toMatchObject({ ...before.paths, ...alone.paths })
  const order = ({ json }) => json.nodes.slice(0, 4).map(({ extras }) => extras.manyhands.id)
  expect(order(after)).toEqual(order(before))
})

const CORNERS = [0, 0, 0, 4, 0, 0, 0, 2, 0, 4, 2, 1]

/** Two triangles, encoded by glTF-Transform. */
async function encoded(encoding) {
  await MeshoptEncoder.ready
  const document = new Document()
  const buffer = document.createBuffer()
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer)
  const isFloat = encoding === KHRDracoMeshCompression || encoding === EXTMeshGPUInstancing
  const up = [0, 1, 2, 3].flatMap(() => (isFloat ? [0, 0, 1] : [0, 90, 90]))
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', (isFloat ? Float32Array : Int16Array).from(CORNERS)))
    .setAttribute('NORMAL', accessor('VEC3', (isFloat ? Float32Array : Int8Array).from(up)).setNormalized(!isFloat))
    .setAttribute('COLOR_0', accessor('VEC3', new Uint8Array(12).fill(200)).setNormalized(true))
    .setIndices(accessor('SCALAR', Uint16Array.of(0, 1, 2, 2, 1, 3)))
  const node = document.createNode('Prop').setMesh(document.createMesh().addPrimitive(primitive))
  document.createScene().addChild(node)
  if (!isFloat) document.createExtension(KHRMeshQuantization).setRequired(true)
  const extension = document.createExtension(encoding).setRequired(true)
  if (encoding === EXTMeshGPUInstancing) {
    const places = accessor('VEC3', Float32Array.of(0, 0, 0, 9, 0, 0))
    node.setExtension(encoding.EXTENSION_NAME, extension.createInstancedMesh().setAttribute('TRANSLATION', places))
  }
  const encoders = { 'draco3d.encoder': await draco.createEncoderModule(), 'meshopt.encoder': MeshoptEncoder }
  return new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies(encoders).writeBinary(document)
}

test.each(
  [KHRDracoMeshCompression, EXTMeshoptCompression, KHRMeshQuantization, EXTMeshGPUInstancing].map((each) => [
    each.EXTENSION_NAME,
    each,
  ]),
)('a reader without %s gets the same triangles', async (name, encoding) => {
  const workshop = await openWorkshop()
  await workshop.place({ 'Prop.glb': await encoded(encoding) })
  expect((await exported(workshop, {})).json.extensionsRequired).toContain(name)
  const { bytes, json, bodyOf } = await exported(workshop, { preset: 'game' })
  expect([json.extensionsUsed, json.extensionsRequired]).toEqual([['OMI_physics_body', 'OMI_physics_shape'], undefined])

  const document = await new NodeIO().setLogger(new Logger(Logger.Verbosity.SILENT)).readBinary(new Uint8Array(bytes))
  const drawn = document
    .getRoot()
    .listNodes()
    .filter((node) => node.getMesh())
  expect(drawn.map((node) => node.getTranslation()[0])).toEqual(encoding === EXTMeshGPUInstancing ? [0, 9] : [0])
  expect(json.nodes.filter(bodyOf)).toHaveLength(drawn.length)
  const [primitive] = drawn[0].getMesh().listPrimitives()
  const corner = (index) =>
    primitive
      .getAttribute('POSITION')
      .getElement(index, [])
      .map((each) => Math.round(each * 100) / 100)
      .join()
  const corners = [...primitive.getIndices().getArray()].map(corner)
  const triangles = [corners.slice(0, 3), corners.slice(3)].map((each) => each.sort().join(' '))
  expect(triangles.sort()).toEqual(['0,0,0 0,2,0 4,0,0', '0,2,0 4,0,0 4,2,1'])
  expect(primitive.getAttribute('COLOR_0').getElement(3, [])).toEqual(Array(3).fill(200 / 255))
})

test('damaged Draco data fails a preset, and names the model', async () => {
  const workshop = await openWorkshop()
  const bytes = Buffer.from(await encoded(KHRDracoMeshCompression))
  await workshop.place({ 'Prop.glb': bytes.fill(7, bytes.indexOf('DRACO') + 5) })
  await expect(workshop.export({ preset: 'game' })).rejects.toThrow(/“Prop” is damaged: the Draco data/)
})

test('a game export comes back with its components, references and triggers, and goes out again', async () => {
  const source = await openWorkshop()
  await buildLevel(source)
  const { bytes } = await source.export({ preset: 'game' })
  const { id: scene, notes } = await source.importAsScene({ 'Level.glb': bytes })
  expect(notes.join()).not.toMatch(/extras|components/)
  const again = await exported(source, { scene, preset: 'game' })

  expect(again.dataOf('Orc').components).toEqual({ enemy: { health: 100, kind: 'imp' } })
  expect(again.dataOf('Plate').components.opener.door).toBe(again.dataOf('Door').id)
  const [volume] = again.bodyOf(again.named('Plate')).trigger.nodes.map((index) => again.json.nodes[index])
  expect(again.shapeAt(again.bodyOf(volume).trigger.shape).box.size).toEqual([2, 2, 3])
  expect(again.json.scenes[0].extras.manyhands.components).toEqual({ music: { track: 'drums' } })
  expect(again.json.nodes.filter(({ name }) => name === 'Floor collider')).toHaveLength(1)

  // In a scene with its own idea of an enemy, each placement refers to its own door.
  const { run, upload, named, room } = await openWorkshop()
  run(defineComponent('enemy', { fields: { health: { type: 'int', default: 5 } } }))
  const model = await upload({ 'Level.glb': bytes })
  run([placeModel(model), placeModel(model)])
  expect(named('Plate').map(({ components }) => components.opener.door)).toEqual(named('Door').map(({ id }) => id))
  expect(named('Orc')[0].components).toEqual({ enemy: { health: 100, kind: 'imp' } })
  expect(room.scene.all().filter(({ properties }) => properties)).toEqual([])
  await room.saved()
  room.undo()
  expect(Object.keys(room.scene.componentTypes())).toEqual(['enemy'])
})

test('data that does not fit its types is left out of an import, and a property of that name stays one', async () => {
  const { upload, run, named, export: exportScene } = await openWorkshop()
  const file = trianglesGlb(['Odd', 'Mine'], (json) => {
    json.scenes[0].extras = { manyhands: { types: { enemy: { fields: { hp: { type: 'int' } } }, broken: 7 } } }
    json.nodes[0].extras = { team: 2, manyhands: { id: 'a', components: { enemy: { hp: 'many' }, broken: {} } } }
    json.nodes[1].extras = { manyhands: 'light work' }
  })
  const model = await upload({ 'Odd.glb': file })
  run(placeModel(model))
  expect(model.notes.join()).toMatch(/“enemy\.hp”.*“broken”/)
  expect(named('Odd').at(-1)).toMatchObject({ properties: { team: 2 }, components: { enemy: { hp: 0 } } })
  expect(named('Mine')[0].properties).toEqual({ manyhands: 'light work' })

  run(update(named('Odd').at(-1).id, { components: { enemy: null } }))
  const { nodes } = jsonOf((await exportScene()).bytes)
  expect(nodes.map(({ extras }) => extras)).toEqual([{ team: 2 }, { manyhands: 'light work' }])
})
