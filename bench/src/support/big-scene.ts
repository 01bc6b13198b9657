import type { Model } from '@manyhands/protocol'
import type { Command, Room } from '@manyhands/sdk'
import { SphereGeometry } from 'three'
import { builtSdk } from './built.ts'
import { GlbWriter } from './glb.ts'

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
      .deleteAttribute('uv')
      .toNonIndexed(),
  )
  const writer = new GlbWriter()
  return writer.finish({
    scenes: [{ nodes: [...shapes.keys()] }],
    nodes: shapes.map((_, mesh) => ({
      name: `Prop ${mesh}`,
      mesh,
      translation: [mesh % 15, 0.5, -2 - Math.floor(mesh / 15)],
    })),
    meshes: shapes.map((shape, mesh) => ({ primitives: [{ ...writer.primitive(shape), material: mesh % 10 }] })),
    materials: Array.from({ length: 10 }, (_, tone) => ({
      pbrMetallicRoughness: { baseColorFactor: [tone / 10, 0.5, 1 - tone / 10, 1], metallicFactor: 0 },
    })),
  })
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
