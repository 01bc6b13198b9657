import type { Asset, Model } from '@manyhands/protocol'
import type { SceneView } from '../walk.ts'

/** What some imported models are to a scene, going by their names. */
export interface ModelMatch {
  /** Each is another version of one of the scene's models. */
  changed: { current: Asset & { asset: string }; next: Model }[]
  /** The scene has these very files. */
  unchanged: Model[]
  added: Model[]
  /** Several models have the name, so there is no telling which each is a version of. */
  ambiguous: Model[]
}

/** `crate.glb` is saved again as `Crate.glb` on a disk that does not mind. */
const keyOf = ({ name }: { name: string }) => name.toLowerCase()

export function matchModels(scene: SceneView, models: readonly Model[]): ModelMatch {
  const assets = [...scene.ids('assets')].flatMap((asset) => {
    const value = scene.value('assets', asset)
    return value ? { ...value, asset } : []
  })
  const fileKey = (each: Asset) => `${each.hash}/${keyOf(each)}`
  const [held, given] = [new Set(assets.map(fileKey)), new Set(models.map(fileKey))]
  const heldHashes = new Set(assets.map(({ hash }) => hash))
  const olders = byName(assets.filter((asset) => !given.has(fileKey(asset))))
  const newers = byName(models.filter((model) => !held.has(fileKey(model))))

  const match: ModelMatch = { changed: [], unchanged: [], added: [], ambiguous: [] }
  for (const model of models) {
    const [current, another] = (!held.has(fileKey(model)) && olders.get(keyOf(model))) || []
    if (!current) match[heldHashes.has(model.hash) ? 'unchanged' : 'added'].push(model)
    else if (another || newers.get(keyOf(model))?.length !== 1) match.ambiguous.push(model)
    else match.changed.push({ current, next: model })
  }
  return match
}

function byName<Named extends { name: string }>(all: readonly Named[]) {
  const groups = new Map<string, Named[]>()
  for (const each of all) groups.set(keyOf(each), [...(groups.get(keyOf(each)) ?? []), each])
  return groups
}
