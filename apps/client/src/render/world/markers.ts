// How an entity's components change the way that it is drawn.
import { BUILT_IN_TYPES, type ComponentType, type EntityId, type MapName, type MarkerIcon } from '@manyhands/protocol'
import { componentTypeOf, entitySlot, type SceneView, typesAt } from '@manyhands/scene'

export const USUAL_MARKER = { color: '#7aa2ff', icon: 'diamond' } as const

/** These mark an entity that has none of the team's types, the first before the others. */
const MARKING = ['trigger', 'path', 'editorOnly']

export interface Marker {
  /** The ids of its types, without those that I have chosen not to see. */
  types: string[]
  color: string
  /** What has a mesh of its own gets an icon only if its type names one. */
  icon: MarkerIcon | undefined
  /** The asset that stands for an entity with no mesh. */
  model: string | undefined
  isHidden: boolean
}

export function markerOf(scene: SceneView, id: EntityId, hiddenTypes?: ReadonlySet<string>): Marker | undefined {
  const kind = scene.value('contents', id)?.kind
  if (kind !== 'model' && !scene.value('components', id)) return undefined
  const all = typesAt(scene, entitySlot(id))
  if (all.length === 0) return undefined
  const [own, builtIn] = [all.filter((type) => !BUILT_IN_TYPES.has(type)), MARKING.filter((type) => all.includes(type))]
  const isShown = (type: string) => !hiddenTypes?.has(type)
  const types = [...own.filter(isShown), ...builtIn].map((type) => componentTypeOf(scene, type) as ComponentType)
  const first = <Key extends keyof ComponentType>(key: Key) => types.find((type) => type[key])?.[key]
  const isBare = kind === 'group' && types.length > 0
  const model = isBare ? first('model') : undefined
  return {
    types: all.filter(isShown),
    color: first('color') ?? USUAL_MARKER.color,
    icon: model ? undefined : (first('icon') ?? (isBare ? USUAL_MARKER.icon : undefined)),
    model,
    isHidden: !builtIn.every(isShown) || (own.length > 0 && !own.some(isShown)),
  }
}

/** The entities whose markers may depend on these. A model may give its placements a type, and a type name a model. */
export function usersOf(scene: SceneView, assets: Iterable<string>, types: Iterable<string>): EntityId[] {
  const referrers = (to: 'assets' | 'componentTypes', ids: string[], map: MapName) =>
    ids.flatMap((id) => scene.referrers({ to, id })).flatMap((slot) => (slot.map === map ? slot.id : []))
  const allTypes = [...types, ...referrers('assets', [...assets], 'componentTypes')]
  const allAssets = [...assets, ...referrers('componentTypes', allTypes, 'assets')]
  return [...referrers('componentTypes', allTypes, 'components'), ...referrers('assets', allAssets, 'contents')]
}
