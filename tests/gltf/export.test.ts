import { SHAPE_KINDS } from '@manyhands/protocol'
import { add, duplicate, placeModel, remove, reparent, update } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { contentOf, jsonOf } from './support/content.ts'
import { robotFiles } from './support/fixtures.ts'
import { openWorkshop } from './support/workshop.ts'

const outline = (nodes) => nodes.map(({ name, children }) => (children.length > 0 ? [name, outline(children)] : name))
const namesIn = ({ bytes }) => jsonOf(bytes).nodes.map(({ name }) => name)
const nodeNamed = ({ nodes }, name) => nodes.find((node) => node.name === name)

test('two copies share their meshes, and each has its own skin and animation', async () => {
  const { upload, run, export: exported } = await openWorkshop()
  const robot = await upload(
    robotFiles(({ extensionsUsed, animations: [{ channels, samplers }] }) => {
      extensionsUsed.push('KHR_animation_pointer')
      samplers.push(samplers[0])
      for (const [sampler, pointer] of [
        [2, '/nodes/2/rotation'],
        [1, '/materials/1/pbrMetallicRoughness/roughnessFactor'],
      ]) {
        channels.push({ sampler, target: { path: 'pointer', extensions: { KHR_animation_pointer: { pointer } } } })
      }
    }),
  )
  run([
    placeModel(await upload({ 'Crate.glb': crateGlb() })),
    placeModel(robot),
    placeModel(robot, { position: [5, 0, 0] }),
  ])

  const { bytes, notes } = await exported()

  const { nodes, meshes, materials, images, skins, animations } = jsonOf(bytes)
  const all = (name) => [...nodes.keys()].filter((node) => nodes[node].name === name)
  expect([meshes.length, images.length, all('Arm').length]).toEqual([4, 2, 2])
  expect(skins.map(({ joints }) => joints[1])).toEqual(all('Arm'))
  expect(all('Body').map((node) => nodes[node].skin)).toEqual([0, 1])
  expect(animations.map(({ channels }) => channels[0].target.node)).toEqual(all('Arm'))
  const pointers = (at) =>
    animations.map(({ channels }) => channels[at].target.extensions.KHR_animation_pointer.pointer)
  expect(pointers(2)).toEqual(all('Hand').map((node) => `/nodes/${node}/rotation`))
  expect(pointers(3).map((pointer) => materials[pointer.split('/')[2]].name)).toEqual(['Frost', 'Frost'])
  expect(notes).toEqual([expect.stringMatching(/would now be wrong: “ACME_spawn”/)])
})

test('a lone model keeps its indices, for the sake of unknown extensions', async () => {
  const { place, export: exported } = await openWorkshop()
  await place(robotFiles(), { position: [1, 0, 0] })
  const { nodes } = jsonOf((await exported()).bytes)
  expect(nodes[nodes[6].extensions.ACME_spawn.node].name).toBe('Hand')
})

test('parts go out as they are now: moved, renamed, duplicated, or outliving their model', async () => {
  const { place, run, idOf, export: exported } = await openWorkshop()
  const root = await place({ 'Box.glb': crateGlb() }, { position: [10, 0, 0] })
  const lid = idOf('Lid')
  const [twin] = run(duplicate([lid]))
  run([update(twin, { name: 'Spare', position: [0, 2, 0], properties: { spare: true } }), reparent(lid, null)])

  const { nodes } = await contentOf((await exported()).bytes)
  expect(outline(nodes)).toEqual([['Box', [['Crate', ['Spare']]]], 'Lid'])
  expect(nodes[0].children[0].children[0]).toMatchObject({
    translation: [0, 2, 0],
    extras: { spare: true },
    mesh: { name: 'Cube' },
  })

  run(remove(root))
  expect((await contentOf((await exported()).bytes)).nodes).toMatchObject([
    { name: 'Lid', translation: [10, 1.05, 0], mesh: { name: 'Cube' } },
  ])
})

test('a skin stays whole when a joint is deleted, taken out of its model, or not selected', async () => {
  const { room, place, run, idOf, export: exported } = await openWorkshop()
  await place(robotFiles())
  const jointsOf = ({ bytes }) => jsonOf(bytes).skins[0].joints.map((joint) => jsonOf(bytes).nodes[joint].name)

  run(remove(idOf('Arm')))
  const deleted = await exported()
  expect(jointsOf(deleted)).toEqual(['Hip', 'Arm', 'Hand'])
  expect(nodeNamed(jsonOf(deleted.bytes), 'Arm').translation).toEqual([0, 1, 0])
  expect(deleted.notes).toContainEqual(expect.stringMatching(/A skin needs these.*“Arm”, “Hand”/))

  room.undo()
  run(update(idOf('Hand'), { position: [0, 4, 0] }))
  const selected = await exported({ select: [idOf('Body')] })
  expect(jointsOf(selected)).toEqual(['Hip', 'Arm', 'Hand'])
  expect(nodeNamed(jsonOf(selected.bytes), 'Hand').translation).toEqual([0, 4, 0])
  expect(selected.notes).toContainEqual(expect.stringMatching(/animations lose.*“Wave”/))

  run(reparent(idOf('Hand'), null))
  const scattered = await exported()
  expect(jointsOf(scattered)).toEqual(['Hip', 'Arm', 'Hand'])
  expect(scattered.notes).toContainEqual(expect.stringContaining('no common ancestor'))
})

test('a selection keeps its place in the world, and takes only the data that it needs', async () => {
  const { place, run, idOf, export: exported } = await openWorkshop()
  await place(robotFiles())
  const [shelf] = run(add({ name: 'Shelf', content: { kind: 'box' }, position: [1, 0, 0], scale: [2, 1, 1] }))
  const [straight, turned] = run([
    add({ name: 'Straight', content: { kind: 'box' }, parent: shelf, position: [1, 1, 0] }),
    add({ name: 'Turned', content: { kind: 'box' }, parent: shelf, rotation: [0, 0.38, 0, 0.92] }),
  ])

  const json = jsonOf((await exported({ select: [straight] })).bytes)
  expect(json.nodes).toEqual([{ name: 'Straight', translation: [3, 1, 0], scale: [2, 1, 1], mesh: 0 }])
  expect([json.images, json.extensionsUsed, json.asset.copyright]).toEqual([undefined, undefined, undefined])

  // No pose of its own could shear it as its parent does.
  const { nodes } = await contentOf((await exported({ select: [turned] })).bytes)
  expect(nodes).toMatchObject([{ name: 'Shelf', mesh: undefined, children: [{ name: 'Turned' }] }])
  expect(namesIn(await exported({ select: [idOf('Hand'), idOf('Arm')] }))).toEqual(['Hip', 'Arm', 'Hand'])
  await expect(exported({ select: ['gone'] })).rejects.toMatchObject({ code: 'not-found' })
})

test('a selected node that is animated, or is a joint below one, keeps its ancestors', async () => {
  const { place, idOf, export: exported } = await openWorkshop()
  await place(robotFiles(), { position: [10, 0, 0] })

  for (const selected of ['Arm', 'Hand']) {
    const { nodes } = await contentOf((await exported({ select: [idOf(selected)] })).bytes)
    expect(outline(nodes)).toEqual([['Robot', [['Hip', [['Arm', ['Hand']]]]]]])
    expect(nodes).toMatchObject([{ translation: [10, 0, 0], children: [{ children: [{ translation: [0, 1, 0] }] }] }])
  }
  // Morph weights do not move a node.
  expect(namesIn(await exported({ select: [idOf('Door.001')] }))).toEqual(['Door.001'])
})

test('hidden entities are left out and reported, or else come back hidden', async () => {
  const { studio, run, importAsScene, export: exported } = await openWorkshop()
  const [secret] = run([add({ name: 'Secret', content: { kind: 'group' }, hidden: true })])
  run([
    add({ name: 'Gold', content: { kind: 'box' }, parent: secret }),
    add({ name: 'Wall', content: { kind: 'box' } }),
  ])

  const without = await exported()
  expect(namesIn(without)).toEqual(['Wall'])
  expect(without.notes).toEqual([expect.stringMatching(/hidden.*“Secret”\.$/)])

  const { id } = await importAsScene({ 'All.glb': (await exported({ hidden: true })).bytes })
  expect(await studio.entities(id)).toMatchObject({ Secret: { hidden: true }, Gold: {}, Wall: {} })
})

test('shapes, lights and cameras go out with their defaults, and an empty scene is valid', async () => {
  const { run, export: exported } = await openWorkshop()
  expect(jsonOf((await exported({ format: 'gltf' })).bytes).scenes).toEqual([{ name: 'Test' }])

  run(SHAPE_KINDS.map((kind) => add({ name: kind, content: { kind } })))
  run([
    add({ name: 'Red', content: { kind: 'box', color: '#f80', roughness: 0.2 } }),
    add({ name: 'Spot', content: { kind: 'light', type: 'spot', softness: 0, angleDeg: 90, range: 4 } }),
    add({ name: 'Sun', content: { kind: 'light', type: 'directional', range: 4 } }),
    add({ name: 'View', content: { kind: 'camera', fovDeg: 90 } }),
  ])
  const { bytes, notes } = await exported()

  const content = await contentOf(bytes)
  expect(nodeNamed(content, 'Red').mesh.primitives[0].material.pbrMetallicRoughness).toEqual({
    baseColorFactor: [1, expect.closeTo(0.2462, 4), 0, 1],
    metallicFactor: 0,
    roughnessFactor: 0.2,
  })
  expect(nodeNamed(content, 'Spot').extensions.KHR_lights_punctual).toMatchObject({
    intensity: 60,
    range: 4,
    spot: { outerConeAngle: Math.PI / 2 },
  })
  expect(nodeNamed(content, 'View').camera.perspective).toEqual({ yfov: Math.PI / 2, znear: 0.1, zfar: 1000 })
  const positionsOf = (name) => {
    const { nodes, meshes } = jsonOf(bytes)
    return meshes[nodes.find((node) => node.name === name).mesh].primitives[0].attributes.POSITION
  }
  expect(positionsOf('Red')).toBe(positionsOf('box'))
  expect(notes).toEqual([])
})

test('a build fetches the scene with a viewer’s link, and gets 304 until it changes', async () => {
  const { studio, http, room, run, export: exported } = await openWorkshop()
  await http.renameScene(studio.scene, '../Château "1"\r\nSet-Cookie: x')
  const [crate] = run(add({ name: 'Crate', content: { kind: 'box' } }))
  const { bytes } = await exported()
  const { token } = await studio.link('viewer')
  const get = (rest, headers = {}) =>
    studio.request('GET', `/api/scenes/${studio.scene}/export.${rest}`, { token, headers })

  const first = await get('glb')
  expect(first.body).toEqual(bytes)
  expect(first.headers.get('content-disposition')).toMatch(
    /^attachment; .*filename\*=UTF-8''Ch%C3%A2teau%20-1-Set-Cookie-%20x.glb$/,
  )
  const cached = { 'if-none-match': `"other", W/${first.headers.get('etag')}` }
  const statuses = (...rests) => Promise.all(rests.map(async (rest) => (await get(rest, cached)).status))
  expect(await statuses('glb', 'gltf', 'json', 'zip', 'glb?hidden=true', `glb?select=${crate}`)).toEqual([
    304, 200, 200, 200, 200, 200,
  ])
  expect(await statuses('glb?hiden=true', `json?select=${crate}`, 'fbx')).toEqual([400, 400, 404])

  run(update(crate, { position: [1, 0, 0] }))
  await room.saved()
  expect(await statuses('glb')).toEqual([200])
  expect((await studio.request('GET', `/api/scenes/${studio.scene}/export.glb`, { token: null })).status).toBe(401)
  expect((await studio.request('GET', `/api/scenes/${await studio.createScene()}/export.glb`, { token })).status).toBe(
    403,
  )
})

test.each([
  ['a skinned model', robotFiles(), [3, 3, 3, 3]],
  // An animation would undo a move of the node itself, so that node gets one parent, once.
  [
    'an animated model',
    robotFiles(({ animations }) => void Object.assign(animations[0].channels[0].target, { node: 0 })),
    [3, 4, 4, 4],
  ],
])('%s that is put down somewhere else on each trip gains no layers', async (_, files, expected) => {
  const { place, run, room, idOf, export: exported } = await openWorkshop()
  const depthOf = (nodes) => Math.max(0, ...nodes.map(({ children }) => 1 + depthOf(children)))
  const depths = []
  let file = files
  for (const x of [0, 1, 2, 3]) {
    const root = await place(file, { position: [x, 0, 0] })
    expect(room.scene.worldMatrix(idOf('Hand')).slice(12, 15)).toEqual([(x * (x + 1)) / 2, 2, 0])
    const { bytes } = await exported()
    depths.push(depthOf((await contentOf(bytes)).nodes))
    file = { 'Level.glb': bytes }
    run(remove(root))
  }

  expect(depths).toEqual(expected)
})
