import type { Asset, Model } from '@manyhands/protocol'
import { MODEL_EXTENSION } from '@manyhands/protocol/uploads'
import { isAlive } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import { placementsOf } from './versions.ts'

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

/** `crate.glb` is saved again as `Crate.glb` on a disk that does not mind. `wall.gltf.glb` was once named `wall.gltf`. */
const nameOf = ({ name }: Named) => name.replace(MODEL_EXTENSION, '').toLowerCase()

type Named = Pick<Model, 'name' | 'category'>

export function matchModels(scene: SceneView, models: readonly Model[]): ModelMatch {
  const assets = [...scene.ids('assets')].flatMap((asset) => {
    const value = scene.value('assets', asset)
    const isGone = value?.removed && !placementsOf(scene, asset).some((root) => isAlive(scene, root))
    return value && !isGone ? { ...value, asset } : []
  })
  // `Walls/corner` and `Floors/corner` are told apart by their categories, where those say which is which.
  const placeOf = (each: Named) => `${each.category ?? ''}/${nameOf(each)}`
  const [here, there] = [new Set(assets.map(placeOf)), new Set(models.map(placeOf))]
  const keyOf = (each: Named) => (here.has(placeOf(each)) && there.has(placeOf(each)) ? placeOf(each) : nameOf(each))
  const fileKey = (each: Named & { hash: string }) => `${each.hash}/${keyOf(each)}`
  const [held, given] = [new Set(assets.map(fileKey)), new Set(models.map(fileKey))]
  const heldHashes = new Set(assets.map(({ hash }) => hash))
  const olders = byName(
    assets.filter((asset) => !given.has(fileKey(asset))),
    keyOf,
  )
  const newers = byName(
    models.filter((model) => !held.has(fileKey(model))),
    keyOf,
  )

  const match: ModelMatch = { changed: [], unchanged: [], added: [], ambiguous: [] }
  for (const model of models) {
    const [current, another] = (!held.has(fileKey(model)) && olders.get(keyOf(model))) || []
    if (!current) match[heldHashes.has(model.hash) ? 'unchanged' : 'added'].push(model)
    else if (another || newers.get(keyOf(model))?.length !== 1) match.ambiguous.push(model)
    else match.changed.push({ current, next: model })
  }
  return match
}

function byName<Each extends Named>(all: readonly Each[], keyOf: (each: Named) => string) {
  const groups = new Map<string, Each[]>()
  for (const each of all) groups.set(keyOf(each), [...(groups.get(keyOf(each)) ?? []), each])
  return groups
}
