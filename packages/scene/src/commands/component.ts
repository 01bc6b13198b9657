import { type Failure, fail, type Model, type Result, type Slot } from '@manyhands/protocol'
import { entitySlot, SCENE_SLOT } from '../components/read.ts'
import { type ComponentValues, writeComponent } from '../components/write.ts'
import type { Draft } from '../draft.ts'
import { assetHolding } from '../models/versions.ts'
import type { Command } from '../plan.ts'
import { checkSelection, type Selection } from './selection.ts'

/** Some entities, the scene itself, or a model, whose components are the defaults of all its placements. */
export type ComponentTarget = Selection | { scene: true } | { model: Pick<Model, 'asset' | 'hash' | 'name'> }

/** Adds a component where it is not yet, and sets the fields that are given. */
export const setComponent = (target: ComponentTarget, type: string, values: ComponentValues = {}): Command => ({
  label: `Set ${type}`,
  apply: (draft) => write(draft, target, type, values ?? {}),
})

export const removeComponent = (target: ComponentTarget, type: string): Command => ({
  label: `Remove ${type}`,
  apply: (draft) => write(draft, target, type, null),
})

function write(draft: Draft, target: ComponentTarget, type: string, values: ComponentValues | null): Result {
  const found = slotsOf(draft, target)
  if (!found.ok) return found
  return writeComponent(draft, found.slots, type, values) ?? { ok: true, ids: found.ids }
}

function slotsOf(draft: Draft, target: ComponentTarget): { ok: true; ids: string[]; slots: Slot[] } | Failure {
  if (typeof target === 'object' && 'scene' in target) return { ok: true, ids: [], slots: [SCENE_SLOT] }
  if (typeof target === 'object' && 'model' in target) {
    const { asset, name } = target.model
    const id = asset !== undefined && draft.value('assets', asset) ? asset : assetHolding(draft, target.model)
    if (id === undefined) return fail('not-found', `The scene has no model “${name}”. Place it first.`)
    return { ok: true, ids: [], slots: [{ map: 'assets', id }] }
  }
  const checked = checkSelection(draft, target)
  return checked.ok ? { ...checked, slots: checked.ids.map(entitySlot) } : checked
}
