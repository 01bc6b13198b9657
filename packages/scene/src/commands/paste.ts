import { IDENTITY } from '@manyhands/gizmo-core/math'
import { type EntityId, randomId } from '@manyhands/protocol'
import { type Clipboard, readClipboard } from '../clipboard.ts'
import { storeAt } from '../components/holders.ts'
import { ArrivingTypes } from '../components/travel.ts'
import type { Draft } from '../draft.ts'
import { entityOf, insert } from '../entity.ts'
import { followNow } from '../instances/follow.ts'
import { keepSequence } from '../instances/sequence.ts'
import { receivePrefabs } from '../library/carried-prefabs.ts'
import { assetHolding, isOutdated, setVersion } from '../models/versions.ts'
import { type Command, notFound, unknownOption } from '../plan.ts'
import { flatParent, intoSpaceOf, isReshaped, noting, restated } from '../space/placing.ts'
import { isSameJson } from '../step.ts'
import { isAlive } from '../tree.ts'
import { subtrees } from '../walk.ts'
import { amongCopies, numberingOf } from './copies.ts'
import { PastedModels } from './pasted-models.ts'

export interface PasteOptions {
  /** The top of the scene by default. */
  parent?: EntityId | null
}

/**
 * Adds copied entities where they stood in the world, or the nearest without shear. Gives the top-most of them.
 * The first paste after a cut brings back the very entities, so that comments and others' edits stay with them.
 */
export const paste = (text: string, options: PasteOptions = {}): Command => ({
  label: 'Paste',
  apply(draft) {
    const { parent = null } = options
    const read = unknownOption('paste', options, ['parent']) ?? readClipboard(text)
    if (!read.ok) return read
    if (parent !== null && !isAlive(draft, parent)) return notFound(parent)
    const intoParent = intoSpaceOf(draft, parent)
    if (!intoParent) return flatParent()

    const clipboard = withResourcesSettled(draft, read.clipboard)
    const wasCut = isInTrashUnchanged(draft, clipboard)
    const copies = new Map(clipboard.entities.map(({ id }) => [id, wasCut ? id : randomId()]))
    const newId = amongCopies(copies)
    const arrivals = clipboard.entities.map(({ parentWorld = IDENTITY, ...entity }) => ({
      ...entity,
      ...(entity.parent === null && restated(entity, parentWorld, intoParent)),
      id: copies.get(entity.id) ?? entity.id,
      parent: copies.get(entity.parent ?? '') ?? parent,
    }))
    const reshaped = clipboard.entities
      .filter((entity) => entity.parent === null && isReshaped(entity, entity.parentWorld ?? IDENTITY, intoParent))
      .map(({ id }) => copies.get(id) ?? id)

    const numbering = numberingOf(draft, draft.childrenOf(parent))
    if (wasCut) {
      const tops = arrivals.filter((entity) => entity.parent === parent)
      for (const entity of tops) {
        insert(draft, { ...entity, name: numbering.claim(entity.name) }, entity.id)
        draft.set('trashed', entity.id, false)
      }
      return noting(
        reshaped,
        tops.map(({ id }) => id),
      )
    }

    const models = new PastedModels(draft, clipboard, copies)
    const tops = []
    for (const { version, ...entity } of arrivals.flatMap((each) => models.connect(each))) {
      const isTop = entity.parent === parent
      insert(draft, { ...entity, name: isTop ? numbering.claim(entity.name) : entity.name }, entity.id, newId)
      if (version !== undefined) setVersion(draft, entity.id, version)
      if (isTop) tops.push(entity.id)
    }
    keepSequence(draft, [...copies.values()])
    // The prefab may have changed since the copy was made.
    followNow(
      draft,
      arrivals.flatMap(({ id, prefab }) => (prefab ? id : [])),
    )
    return noting(reshaped, tops)
  },
})

function withResourcesSettled(draft: Draft, clipboard: Clipboard): Clipboard {
  const { scene, entities, models, componentTypes, markers } = clipboard
  const isHome = scene === draft.id
  function assetHere(id: string) {
    const marker = markers?.[id]
    if (!marker) return undefined
    const here = (isHome && draft.value('assets', id) ? id : assetHolding(draft, marker)) ?? randomId()
    if (draft.value('assets', here)) return here
    draft.set('assets', here, marker)
    bare.set(
      here,
      models.find(({ hash }) => hash === marker.hash),
    )
    return here
  }
  const bare = new Map<string, Clipboard['models'][number] | undefined>()
  const types = new ArrivingTypes(draft, componentTypes, isHome, assetHere)
  receivePrefabs(draft, clipboard, { assetHere, types })
  // A model that is pasted too brings its default components.
  for (const [id, model] of bare) storeAt(draft, { map: 'assets', id }, (model && types.settle(model).components) ?? {})
  return { ...clipboard, entities: entities.map(types.settle), models: models.map(types.settle) }
}

function isInTrashUnchanged(draft: Draft, { scene, entities }: Clipboard): boolean {
  const tops = entities.filter(({ parent }) => parent === null).map(({ id }) => id)
  if (scene !== draft.id || !tops.every((id) => draft.value('trashed', id) && !isOutdated(draft, id))) return false
  const there = subtrees(draft, tops)
  return (
    there.length === entities.length &&
    entities.every(({ parentWorld: _, ...copied }, at) => {
      const entity = entityOf(draft, there[at] ?? '')
      return isSameJson(copied, copied.parent === null ? { ...entity, parent: null } : entity)
    })
  )
}
