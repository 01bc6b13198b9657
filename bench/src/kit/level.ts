import type { Vec3 } from '@manyhands/gizmo-core'
import { builtSdk } from '../support/built.ts'
import type { Manyhands } from '../support/servers.ts'
import { jsonOf, type Kit } from './kit-files.ts'

const MODULE_M = 4
const PER_EDIT = 2_000

export type Level = Awaited<ReturnType<typeof createLevel>>

/** A new scene on the server, with the kit's models placed in turn on a square field. */
export async function createLevel({ http, link }: Manyhands, kit: Kit, count: number) {
  const { id: scene } = await http.createScene(`${count} placements`)
  const upload = kit.files.map(({ path, bytes }) => ({ path, file: new Blob([new Uint8Array(bytes)]) }))
  const { models } = await http.importFiles(scene, upload)
  const perRow = Math.ceil(Math.sqrt(count))
  const positions = Array.from(
    { length: count },
    (_, index): Vec3 => [(index % perRow) * MODULE_M, 0, Math.floor(index / perRow) * MODULE_M],
  )

  const room = await builtSdk.connect({ ...link, scene })
  const commands = positions.flatMap((position, index) => {
    const model = models[index % models.length]
    return model ? builtSdk.placeModel(model, { position }) : []
  })
  const ids: string[] = []
  while (ids.length < count) {
    const result = room.run(commands.slice(ids.length, ids.length + PER_EDIT))
    if (!result.ok) throw new Error(result.message)
    ids.push(...result.ids)
    await room.saved()
  }
  room.close()

  const { token } = await http.createLink(scene, { role: 'editor' })
  const middleM = (perRow * MODULE_M) / 2
  return {
    scene,
    kit,
    count,
    url: `${link.server}/s/${scene}#token=${token}`,
    meshes: kit.files.flatMap(({ bytes }) => jsonOf(bytes).meshes).flatMap(({ primitives }) => primitives).length,
    props: positions.map((position, index) => ({ id: ids[index] ?? '', position })),
    overview: {
      position: [middleM, 3 * middleM + 30, 2 * middleM] satisfies Vec3,
      target: [middleM, 0, middleM] satisfies Vec3,
    },
  }
}
