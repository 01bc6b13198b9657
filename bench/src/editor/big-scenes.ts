import type { Vec3 } from '@manyhands/gizmo-core'
import { unpackUpdates } from '@manyhands/protocol'
import * as Y from 'yjs'
import { buildBigScene } from '../support/big-scene.ts'
import { builtSdk } from '../support/built.ts'
import type { Manyhands } from '../support/servers.ts'

export type BigScene = Awaited<ReturnType<typeof createBigScene>>

/** A new scene on the server, with what a peer needs to build the same. */
export async function createBigScene({ http, link }: Pick<Manyhands, 'http' | 'link'>, count: number) {
  const { id: scene } = await http.createScene(`${count} entities`)
  const room = await builtSdk.connect({ ...link, scene })
  const ids = await buildBigScene(room, count)
  // Districts stand at the origin, and nothing is turned or scaled.
  const props = ids.map((id) => {
    const { parent, position: [x, y, z] = [0, 0, 0] } = room.scene.get(id) ?? {}
    const [blockX, , blockZ] = room.scene.get(parent ?? '')?.position ?? [0, 0, 0]
    return { id, position: [blockX + x, y, blockZ + z] satisfies Vec3 }
  })
  const { hash } = await room.models.of(ids[0] ?? '')
  room.close()

  const doc = new Y.Doc()
  for (const update of unpackUpdates(new Uint8Array(await http.downloadSnapshot(scene)))) Y.applyUpdate(doc, update)
  const { token } = await http.createLink(scene, { role: 'editor' })
  const middleM = props.reduce((most, { position: [x] }) => Math.max(most, x), 0) / 2
  return {
    url: `${link.server}/s/${scene}#token=${token}`,
    link: { ...link, scene },
    count,
    props,
    update: Y.encodeStateAsUpdate(doc),
    glb: new Uint8Array(await http.downloadAsset(scene, hash)),
    /** A camera that has every entity in view. */
    overview: {
      position: [middleM, 3 * middleM + 30, 2 * middleM] satisfies Vec3,
      target: [middleM, 0, middleM] satisfies Vec3,
    },
  }
}
