// Several models in one file: each keeps what is its own, and nothing goes out that is not in the scene.
import { NodeIO } from '@gltf-transform/core'
import { add, duplicate, LongNumber, paste, placeModel, remove, reparent, setProperty, update } from '@manyhands/sdk'
import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { ADMIN } from '../support/studio.ts'
import { contentOf, jsonOf } from './support/content.ts'
import { addTextures, png, robotFiles, trianglesGlb } from './support/fixtures.ts'
import { openWorkshop } from './support/workshop.ts'

const floats = (...values) => Buffer.from(new Float32Array(values).buffer)
const named = (list, name) => list.filter((item) => item.name === name)
const near = (values) => values.map((value) => expect.closeTo(value, 5))

async function placeAll(files) {
  const workshop = await openWorkshop()
  for (const [name, bytes] of Object.entries(files)) await workshop.place({ [name]: bytes })
  const exportJson = async (options = {}) => {
    const { bytes, notes } = await workshop.export(options)
    return { ...jsonOf(bytes), notes, bytes }
  }
  return { ...workshop, exportJson }
}

test('scene text and a .zip hold no model that was deleted or undone', async () => {
  const {
    room,
    place,
    run,
    idOf,
    export: exported,
  } = await placeAll({ 'Kept.glb': crateGlb(), 'Deleted.glb': trianglesGlb(['A']) })
  run(remove(idOf('Deleted')))
  await place({ 'Undone.glb': trianglesGlb(['B']) })
  room.undo()

  expect(String((await exported({ format: 'json' })).bytes)).not.toMatch(/Deleted|Undone/)
  expect(Object.keys(unzipSync((await exported({ format: 'zip' })).bytes))).toEqual([
    'Test.json',
    expect.stringMatching(/^assets\/Kept-/),
  ])
})

/** The height of the second triangle, which no other has. */
const SECRET = floats(2.25)
const inOneView = (json, { data }) => {
  for (const accessor of json.accessors) {
    Object.assign(accessor, { byteOffset: json.bufferViews[accessor.bufferView].byteOffset, bufferView: 0 })
  }
  json.bufferViews = [{ buffer: 0, byteLength: data.binary.length }]
  for (const { primitives } of json.meshes) delete primitives[0].attributes.TEXCOORD_0
}
const interleaved = (json, { view }) => {
  const rows = [0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1.25, 0, 0, 2.25, 0]
  const bufferView = view(new Float32Array(rows))
  json.bufferViews[bufferView].byteStride = 24
  for (const at of [0, 1]) Object.assign(json.accessors[2 * at], { bufferView, byteOffset: 12 * at })
}
const withUnknown = (json) => Object.assign(json.nodes[0], { extensions: { ACME_link: { mesh: 1 } } })

test.each([
  ['one buffer view', inOneView],
  ['interleaved vertices', interleaved],
  ['an unknown extension', withUnknown],
])('a .glb has no bytes of a deleted or hidden part, though its model has %s', async (_, edit) => {
  const file = trianglesGlb(['Wall', 'Secret'], edit)
  const { room, run, idOf, export: exported } = await placeAll({ 'Room.glb': file })
  const [wall] = (await contentOf(file)).nodes

  for (const command of [remove(idOf('Secret')), update(idOf('Secret'), { hidden: true })]) {
    run(command)
    const { bytes } = await exported()
    expect([bytes.includes(SECRET), bytes.includes('Secret')]).toEqual([false, false])
    expect((await contentOf(bytes)).nodes[0].mesh).toEqual(wall.mesh)
    room.undo()
  }
  expect((await exported({ known: ['MESH_PRIMITIVE_ACCESSOR_WITHOUT_BYTESTRIDE'] })).bytes.includes(SECRET)).toBe(true)
})

test('each model keeps its own lightmap and its own colliders', async () => {
  const room = (name, size) =>
    trianglesGlb([name, `${name} door`], (json, writer) => {
      const [, index] = addTextures(json, writer, [`${name} albedo`, `${name} baked`])
      json.materials = [{ name, extensions: { MOZ_lightmap: { index, intensity: 1 } } }]
      json.meshes[0].primitives[0].material = 0
      json.extensions = {
        OMI_physics_shape: {
          shapes: [
            { type: 'box', box: { size } },
            { type: 'convex', convex: { mesh: 1 } },
          ],
        },
        OMI_physics_body: { physicsMaterials: [{ name }] },
        OMI_physics_joint: { physicsJoints: [{ name }] },
      }
      json.nodes[0].extensions = {
        OMI_physics_body: { collider: { shape: 0, physicsMaterial: 0, collisionFilter: -1 } },
      }
      json.nodes[1].extensions = {
        OMI_physics_body: { trigger: { shape: 1 } },
        OMI_physics_joint: { joint: 0, connectedNode: 0 },
      }
    })
  const { run, idOf, exportJson } = await placeAll({
    'A.glb': room('Hall', [1, 1, 1]),
    'B.glb': room('Porch', [2, 2, 2]),
  })
  run(duplicate(idOf('B')))

  const { nodes, meshes, materials, textures, extensions, notes } = await exportJson()

  expect(notes).toEqual([])
  expect(materials.map((material) => textures[material.extensions.MOZ_lightmap.index].name)).toEqual([
    'Hall baked',
    'Porch baked',
  ])
  const { shapes } = extensions.OMI_physics_shape
  const [porches, doors] = [named(nodes, 'Porch'), named(nodes, 'Porch door')]
  const { collider } = porches[1].extensions.OMI_physics_body
  expect([shapes[collider.shape].box.size, collider.collisionFilter]).toEqual([[2, 2, 2], -1])
  expect(extensions.OMI_physics_body.physicsMaterials[collider.physicsMaterial].name).toBe('Porch')
  expect(meshes[shapes[doors[0].extensions.OMI_physics_body.trigger.shape].convex.mesh].name).toBe('Porch door')
  expect(doors.map((door) => door.extensions.OMI_physics_joint.connectedNode)).toEqual(
    porches.map((porch) => nodes.indexOf(porch)),
  )
})

test('a lower level of detail is outside the scene, and moves with the node that names it', async () => {
  const rock = trianglesGlb(['Rock_hi', 'Rock_lo'], (json) => {
    json.scenes[0].nodes = [0]
    json.nodes[0].extensions = { MSFT_lod: { ids: [1] } }
  })
  const { run, idOf, exportJson } = await placeAll({ 'Crate.glb': crateGlb(), 'Rock.glb': rock })
  const [twin] = run(duplicate(idOf('Rock_hi')))
  run(update(twin, { name: 'Rock_hi', position: [3, 0, 0] }))

  const { nodes, scenes, meshes, notes } = await exportJson()

  const lows = named(nodes, 'Rock_hi').map((node) => node.extensions.MSFT_lod.ids[0])
  expect(lows.map((low) => [meshes[nodes[low].mesh].name, nodes[low].translation])).toEqual([
    ['Rock_lo', undefined],
    ['Rock_lo', [3, 0, 0]],
  ])
  const inScene = [...scenes[0].nodes, ...nodes.flatMap(({ children = [] }) => children)]
  expect([lows.filter((low) => inScene.includes(low)), notes]).toEqual([[], []])
})

test('an avatar’s bones, meshes and materials are still its own, and it goes when it lacks a bone', async () => {
  const guard = trianglesGlb(['Body', 'Head'], (json, writer) => {
    const [skin] = addTextures(json, writer, ['Skin'])
    json.materials = [{ name: 'Skin' }]
    json.meshes[0].primitives[0].material = 0
    json.extensions = {
      VRM: {
        humanoid: { humanBones: [{ bone: 'head', node: 1 }] },
        blendShapeMaster: { blendShapeGroups: [{ binds: [{ mesh: 1, index: 0 }] }] },
        materialProperties: [{ name: 'Skin', textureProperties: { _MainTex: skin } }],
      },
    }
  })
  const { run, idOf, place, exportJson } = await placeAll({})
  await place(robotFiles())
  await place({ 'Guard.vrm': guard })

  const { nodes, meshes, materials, textures, extensions } = await exportJson()
  const { humanoid, blendShapeMaster, materialProperties } = extensions.VRM
  expect(nodes[humanoid.humanBones[0].node].name).toBe('Head')
  expect(meshes[blendShapeMaster.blendShapeGroups[0].binds[0].mesh].name).toBe('Head')
  expect(materialProperties.map(({ name }) => name)).toEqual(materials.map(({ name }) => name))
  expect(textures[materialProperties.at(-1).textureProperties._MainTex].name).toBe('Skin')

  run(remove(idOf('Head')))
  const headless = await exportJson()
  expect([headless.extensionsUsed.includes('VRM'), named(headless.meshes, 'Head')]).toEqual([false, []])
  expect(headless.notes).toEqual([expect.stringMatching(/^“Guard”.*would now be wrong: “VRM”/)])
})

test('an unknown extension is kept where its indices stay right, and is otherwise left out with a note', async () => {
  const door = (name) =>
    trianglesGlb([name, `${name} key`], ({ nodes }) => {
      nodes[0].extensions = { ACME_lock: { key: 1 }, ACME_sound: { clip: 'creak', volume: 0.5 } }
    })
  const { run, idOf, exportJson } = await placeAll({
    'Crate.glb': crateGlb(),
    'A.glb': door('Gate'),
    'B.glb': door('Hatch'),
  })
  run(duplicate(idOf('A')))

  const { nodes, notes } = await exportJson()

  const doors = [...named(nodes, 'Gate'), ...named(nodes, 'Hatch')].map(({ extensions }) => extensions)
  expect(doors.map(({ ACME_lock }) => nodes[ACME_lock?.key]?.name)).toEqual(['Gate key', undefined, undefined])
  expect(doors.map(({ ACME_sound }) => ACME_sound.clip)).toEqual(['creak', 'creak', 'creak'])
  expect(notes).toEqual([/^“A”.*“ACME_lock”\.$/, /^“B”.*“ACME_lock”\.$/].map((note) => expect.stringMatching(note)))
})

test('each model’s credits go out under its name, and none becomes the level’s', async () => {
  const anvil = { title: 'Anvil', author: 'Studio One', license: 'CC0-1.0', source: 'https://example.com/anvil' }
  const packet = {
    '@context': { dc: 'http://purl.org/dc/elements/1.1/' },
    'dc:creator': { '@list': ['Studio Two'] },
    'dc:rights': 'CC-BY-4.0',
  }
  const { upload, exportJson } = await placeAll({
    'anvil.glb': crateGlb({
      asset: { version: '2.0', copyright: '© One', extras: { ...anvil, revision: 3 } },
      extras: { license: 'CC0-1.0' },
    }),
    'bellows.glb': crateGlb({
      asset: { version: '2.0', copyright: '© Two', extensions: { KHR_xmp_json_ld: { packet: 0 } } },
      extensions: { KHR_xmp_json_ld: { packets: [packet] } },
    }),
  })
  const credits = [
    { ...anvil, copyright: '© One' },
    { author: 'Studio Two', license: 'CC-BY-4.0', copyright: '© Two' },
  ]

  const { asset, extras, bytes } = await exportJson()

  expect([asset.copyright, asset.extensions, extras]).toEqual(['© One\n© Two', undefined, undefined])
  expect(asset.extras).toEqual({
    credits: [
      { model: 'anvil', ...credits[0], extras: { revision: 3 } },
      { model: 'bellows', ...credits[1], xmp: packet },
    ],
  })
  expect((await upload({ 'Level.glb': bytes })).credits).toEqual([credits[0], { title: 'bellows', ...credits[1] }])
})

/** The values of each channel, by its node's name and its path. */
async function keysIn(bytes) {
  const channels = (await new NodeIO().readBinary(bytes))
    .getRoot()
    .listAnimations()
    .flatMap((each) => each.listChannels())
  const entryOf = (channel) => [
    `${channel.getTargetNode().getName()} ${channel.getTargetPath()}`,
    [...channel.getSampler().getOutput().getArray()],
  ]
  return Object.fromEntries(channels.map(entryOf))
}

test('a 64-bit id keeps its digits: from a file or a script, through edits, in every export and back', async () => {
  const gltf = Buffer.from('{"asset":{"version":"2.0"},"nodes":[{"name":"Leaf","extras":{"id":18446744073709551615}}]}')
  const { studio, room, run, idOf, importAsScene, export: exported } = await placeAll({ 'Door.gltf': gltf })
  run(setProperty(idOf('Leaf'), 'owner', new LongNumber(76561198000000001n)))
  run(paste(room.copy(idOf('Door')).text))
  const idsIn = (bytes) =>
    String(bytes)
      .match(/"(id|owner)": ?\d+/g)
      .map((pair) => pair.replace(' ', ''))
  const both = ['"id":18446744073709551615', '"owner":76561198000000001']

  for (const format of ['glb', 'gltf', 'json'])
    expect(idsIn((await exported({ format })).bytes)).toEqual([...both, ...both])
  const { id } = await importAsScene({ 'Level.zip': (await exported({ format: 'zip' })).bytes })
  const response = await fetch(`${studio.url}/api/scenes/${id}`, { headers: { authorization: `Bearer ${ADMIN}` } })
  expect(idsIn(await response.text())).toEqual([...both, ...both])
})

test('a part that is moved plays its animation where it was put', async () => {
  const lift = trianglesGlb(['Lift'], (json, { accessor }) => {
    const input = accessor('SCALAR', [0, 1], { min: [0], max: [1] })
    const outputs = {
      translation: accessor('VEC3', [1, 0, 0, 3, 0, 0]),
      rotation: accessor('VEC4', [0, 0, 0, 1, 0, 1, 0, 0]),
      scale: accessor('VEC3', [0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 2, 2, 2, 0, 0, 0]),
    }
    json.nodes[0].translation = [1, 0, 0]
    json.animations = [
      {
        channels: Object.keys(outputs).map((path, sampler) => ({ sampler, target: { node: 0, path } })),
        samplers: Object.values(outputs).map((output, at) => ({
          input,
          output,
          interpolation: at === 2 ? 'CUBICSPLINE' : 'LINEAR',
        })),
      },
    ]
  })
  const { run, idOf, export: exported } = await placeAll({ 'Shaft.glb': lift })
  const [twin] = run(duplicate(idOf('Lift')))
  const half = Math.SQRT1_2
  run(update(twin, { name: 'Turned', position: [0, 5, 0], rotation: [0, half, 0, half], scale: [2, 2, 2] }))

  expect(await keysIn((await exported()).bytes)).toMatchObject({
    'Lift translation': [1, 0, 0, 3, 0, 0],
    'Turned translation': near([0, 5, 0, 0, 5, -4]),
    'Turned rotation': near([0, half, 0, half, 0, half, 0, -half]),
    'Turned scale': [0, 0, 0, 2, 2, 2, 2, 0, 0, 0, 0, 0, 4, 4, 4, 0, 0, 0],
  })

  const [tower] = run(add({ content: { kind: 'group' }, position: [10, 0, 0] }))
  run(reparent(idOf('Lift'), tower))
  expect((await keysIn((await exported()).bytes))['Lift translation']).toEqual([-9, 0, 0, -7, 0, 0])
})

test('a node that its own file hides stays in the export, invisible', async () => {
  const file = trianglesGlb(['Wall', 'Collider', 'Poster'], ({ nodes }) => {
    nodes[1].extensions = { KHR_node_visibility: { visible: false } }
  })
  const { run, idOf, exportJson } = await placeAll({ 'Room.glb': file })
  run(update(idOf('Poster'), { hidden: true }))

  const { nodes, notes } = await exportJson()

  expect(nodes).toEqual([
    { name: 'Wall', mesh: 0 },
    { name: 'Collider', mesh: 1, extensions: { KHR_node_visibility: { visible: false } } },
  ])
  expect(notes).toEqual([expect.stringMatching(/hidden.*: “Poster”\.$/)])
})

test('a copy of a rig has a skin of its own, and a copy of its mesh alone shares one', async () => {
  const { place, run, idOf, exportJson } = await placeAll({})
  await place(
    robotFiles(({ nodes, scenes }) => {
      scenes[0].nodes = [nodes.push({ name: 'Armature', children: [0, 3] }) - 1]
    }),
  )
  const [rig, body] = run([duplicate(idOf('Armature')), duplicate(idOf('Body'))])
  run([update(rig, { name: 'Second', position: [-2, 0, 0] }), update(body, { name: 'Body' })])

  for (const [select, expected] of [
    [undefined, ['Armature', 'Armature', 'Second']],
    [[rig], ['Second']],
  ]) {
    const { nodes, skins } = await exportJson({ select })
    const parentOf = (index) => nodes.find(({ children }) => children?.includes(index)).name
    expect(named(nodes, 'Body').map(({ skin }) => parentOf(skins[skin].joints[0]))).toEqual(expected)
  }
})

test('an export says when animations outweigh the rest, and can leave them out', async () => {
  const { upload, run, exportJson } = await placeAll({})
  const dancer = await upload(
    robotFiles((json) => Object.assign(json, { animations: Array(32).fill(json.animations[0]) })),
  )
  run(Array.from({ length: 20 }, () => placeModel(dancer)))

  const [whole, still] = [await exportJson(), await exportJson({ animations: false })]

  expect(whole.notes).toContainEqual(expect.stringMatching(/^Its 640 animations take \d+ kB.*leave them out/))
  expect([still.animations, still.skins.length]).toEqual([undefined, 20])
  expect(still.accessors.length).toBe(whole.accessors.length - 3)
})

test('what is exported can be imported: an empty scene can, and an empty selection is refused', async () => {
  const { studio, run, importAsScene, export: exported } = await openWorkshop()
  const [secret] = run(add({ content: { kind: 'box' }, hidden: true }))

  await expect(exported({ select: [secret] })).rejects.toThrow('nothing to export')
  const { id } = await importAsScene({ 'Empty.glb': (await exported()).bytes })
  expect(await studio.entities(id)).toEqual({})
})

const painted = (name, edit = (_json, _writer) => {}) =>
  trianglesGlb([name], (json, writer) => {
    const [index] = addTextures(json, writer, ['Atlas'])
    json.materials = [{ name: 'Stone', pbrMetallicRoughness: { baseColorTexture: { index } } }]
    json.meshes[0].primitives[0].material = 0
    edit(json, writer)
  })

test('a kit’s equal images and materials are written once, and those that differ stay apart', async () => {
  const { exportJson } = await placeAll({
    'Wall.glb': painted('Wall'),
    'Floor.glb': painted('Floor'),
    'Wet.glb': painted('Wet', ({ materials }) => Object.assign(materials[0], { doubleSided: true })),
    'Moss.glb': painted('Moss', ({ images }, { view }) => {
      images[0].bufferView = view(new Uint8Array(png(200)))
    }),
    'Renamed.glb': painted('Renamed', ({ images }) => Object.assign(images[0], { name: 'Other' })),
    'Twins.glb': painted('Twins', ({ materials, meshes: [{ primitives }] }) => {
      primitives.push({ ...primitives[0], material: materials.push(materials[0]) - 1 })
    }),
  })
  const { meshes, materials, textures, images } = await exportJson()
  const textureOf = (material) => textures[materials[material].pbrMetallicRoughness.baseColorTexture.index]
  const uses = meshes.flatMap(({ name, primitives }) =>
    primitives.map(({ material }) => `${name}: material ${material}, image ${textureOf(material).source}`),
  )

  expect(uses).toEqual([
    'Wall: material 0, image 0',
    'Floor: material 0, image 0',
    'Wet: material 1, image 0',
    'Moss: material 2, image 1',
    'Renamed: material 3, image 2',
    'Twins: material 0, image 0',
    'Twins: material 4, image 0',
  ])
  expect(images[2].bufferView).toBe(images[0].bufferView)
  expect(images[1].bufferView).not.toBe(images[0].bufferView)
})

test('a material that one model animates is not shared with another', async () => {
  const { exportJson } = await placeAll({
    'Wall.glb': painted('Wall'),
    'Rune.glb': painted('Rune', (json, { accessor }) => {
      const extensions = { KHR_animation_pointer: { pointer: '/materials/0/pbrMetallicRoughness/roughnessFactor' } }
      const sampler = { input: accessor('SCALAR', [0, 1], { min: [0], max: [1] }), output: accessor('SCALAR', [0, 1]) }
      json.animations = [{ samplers: [sampler], channels: [{ sampler: 0, target: { path: 'pointer', extensions } }] }]
      json.extensionsUsed = ['KHR_animation_pointer']
    }),
  })
  const { materials, images, animations } = await exportJson()

  expect([materials.length, images.length]).toEqual([2, 1])
  expect(animations[0].channels[0].target.extensions.KHR_animation_pointer.pointer).toMatch(/^\/materials\/1\//)
})
