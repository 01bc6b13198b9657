import { makePrefab, placePrefab, update } from '@manyhands/sdk'
import { HttpClient } from '@manyhands/sdk/internal'
import { named, openPair } from './pair.ts'
import { ADMIN } from './studio.ts'

export const paint = (id, color) => update(id, { content: { kind: 'box', color } })

export function insideOf({ scene }, root) {
  return scene.childrenOf(root).flatMap((id) => [scene.get(id), ...insideOf({ scene }, id)])
}
export const partOf = (room, root, name) => insideOf(room, root).find((entity) => entity.name === name)
export const namesIn = (room, root) => insideOf(room, root).map(({ name }) => name)

/** A's `torch` and B's `other` are instances of a stick and a flame. */
export async function openTorches() {
  const pair = await openPair()
  const { a, b, as } = pair
  await as(a, [named('group', 'torch'), ...['stick', 'flame'].map((id) => named('box', id, { parent: 'torch' }))])
  const { prefab } = a.run(makePrefab('torch'))
  await pair.settle()
  await as(b, placePrefab(prefab, { id: 'other', position: [5, 0, 0] }))
  const [stick, flame] = b.scene.childrenOf('other')
  return { ...pair, prefab, theirs: { stick, flame }, http: new HttpClient(pair.studio.url, ADMIN) }
}
