import type { Model } from '@manyhands/protocol'
import type { Command, Room } from '@manyhands/sdk'
import { SphereGeometry } from 'three'
import { builtSdk } from './built.ts'

const { add, placeModel } = builtSdk

const MESHES = 200
const PER_GROUP = 100
const GROUPS_PER_DISTRICT = 10
const SPACING_M = 2

/** A .glb of 200 small meshes, no two alike, each of 36 triangles and with one of 10 materials. */
function propsGlb(): Uint8Array {
  const shapes = Array.from({ length: MESHES }, (_, index) =>
    new SphereGeometry(0.5, 6, 4)
      .scale(0.6 + (index % 7) / 15, 0.5 + index / MESHES, 0.6 + (index % 11) / 25)
      .toNonIndexed(),
  )
  const attributes = shapes.flatMap((shape) => {
    shape.computeBoundingBox()
    const bounds = { min: shape.boundingBox?.min.toArray(), max: shape.boundingBox?.max.toArray() }
    return [
      { attribute: shape.getAttribute('position'), bounds },
      { attribute: shape.getAttribute('normal'), bounds: {} },
    ]
  })
  const views = attributes.map(({ attribute }) => Buffer.from(attribute.array.buffer))
  const binary = Buffer.concat(views)
  const json = JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [...shapes.keys()] }],
    nodes: shapes.map((_, mesh) => ({
      name: `Prop ${mesh}`,
      mesh,
      translation: [mesh % 15, 0.5, -2 - Math.floor(mesh / 15)],
    })),
    meshes: shapes.map((_, mesh) => ({
      primitives: [{ attributes: { POSITION: 2 * mesh, NORMAL: 2 * mesh + 1 }, material: mesh % 10 }],
    })),
    materials: Array.from({ length: 10 }, (_, tone) => ({
      pbrMetallicRoughness: { baseColorFactor: [tone / 10, 0.5, 1 - tone / 10, 1], metallicFactor: 0 },
    })),
    accessors: attributes.map(({ attribute, bounds }, bufferView) => ({
      bufferView,
      componentType: 5126,
      type: 'VEC3',
      count: attribute.count,
      ...bounds,
    })),
    bufferViews: views.map(({ length }, index) => ({ buffer: 0, byteOffset: index * length, byteLength: length })),
    buffers: [{ byteLength: binary.length }],
  })
  const text = Buffer.from(json.padEnd(Math.ceil(json.length / 4) * 4))
  const words = (...numbers: number[]) => Buffer.from(new Uint32Array(numbers).buffer)
  const header = [Buffer.from('glTF'), words(2, 28 + text.length + binary.length)]
  return Buffer.concat([
    ...header,
    words(text.length),
    Buffer.from('JSON'),
    text,
    words(binary.length),
    Buffer.from('BIN\0'),
    binary,
  ])
}

function run(room: Room, commands: Command | Command[]) {
  const result = room.run(commands)
  if (!result.ok) throw new Error(result.message)
  return result.ids
}

/** Fills a scene to about `count` entities: props of 200 meshes on a square field, in groups, in districts. Gives the props. */
export async function buildBigScene(room: Room, count: number): Promise<string[]> {
  const model: Model = await room.models.upload('props.glb', propsGlb())
  const [root = ''] = run(room, placeModel(model))
  const groupCount = Math.max(1, Math.round((count - MESHES) / (PER_GROUP + 1 + 1 / GROUPS_PER_DISTRICT)))
  const groupsPerRow = Math.ceil(Math.sqrt(groupCount))
  const onGrid = (index: number, perRow: number, stepM: number, y = 0): [number, number, number] => [
    (index % perRow) * stepM,
    y,
    Math.floor(index / perRow) * stepM,
  ]

  const props: string[] = []
  let district: string | undefined
  for (let group = 0; group < groupCount; group++) {
    if (group % GROUPS_PER_DISTRICT === 0)
      [district] = run(room, add({ name: `District ${group}`, content: { kind: 'group' } }))
    const position = onGrid(group, groupsPerRow, 10 * SPACING_M)
    const [parent] = run(room, add({ name: `Block ${group}`, content: { kind: 'group' }, parent: district, position }))
    const prop = (index: number) => {
      const path = model.nodes[(props.length + index) % MESHES]?.path ?? []
      return add({
        name: path[0]?.[0],
        content: { kind: 'part', model: root, path },
        parent,
        position: onGrid(index, 10, SPACING_M, 0.5),
      })
    }
    props.push(
      ...run(
        room,
        Array.from({ length: PER_GROUP }, (_, index) => prop(index)),
      ),
    )
  }
  await room.saved()
  return props
}
