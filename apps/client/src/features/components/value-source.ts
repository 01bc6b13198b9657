import type { ComponentField, ComponentValue, Slot } from '@manyhands/protocol'
import { type ComponentTarget, type SceneView, setComponent, type TypeEntry, valueAt } from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'
import { reasonOf, runEdit } from '../../kernel/edits.ts'
import { liveEdit } from '../inspector/live-edit.ts'
import type { Scrub } from '../inspector/values.ts'

export type Revision = (current: ComponentValue) => ComponentValue

/** One value of each thing that is being edited, and the ways to change them all. */
export interface ValueSource {
  values: readonly ComponentValue[]
  /** One undo step. Gives the reason if it cannot be made. */
  change(next: Revision): string | undefined
  /** Each revision is of the value that there was at the start. */
  scrub(): Scrub<Revision>
}

export function targetOf(scene: SceneView, { map, id }: Slot): ComponentTarget {
  if (map === 'sceneComponents') return { scene: true }
  const asset = map === 'assets' && scene.value('assets', id)
  return asset ? { model: { asset: id, hash: asset.hash, name: asset.name } } : id
}

export function fieldSource(
  editor: Editor,
  slots: readonly Slot[],
  type: TypeEntry,
  field: ComponentField,
): ValueSource {
  const { scene } = editor.room
  const values = slots.map((slot) => valueAt(scene, slot, type.id, field))
  const commandsFor = (next: Revision) =>
    slots.map((slot, at) => setComponent(targetOf(scene, slot), type.name, { [field.name]: next(values[at] ?? null) }))
  return {
    values,
    change: (next) => reasonOf(runEdit(editor, commandsFor(next))),
    scrub: () => liveEdit(editor, commandsFor),
  }
}

export const asList = (value: ComponentValue) => (Array.isArray(value) ? value : [])

/** An item of a list, or a part of a vector. */
export function partOf(whole: ValueSource, index: number): ValueSource {
  const ofWhole = (next: Revision) => (current: ComponentValue) =>
    asList(current).map((item, at) => (at === index ? next(item) : item))
  return {
    values: whole.values.map((value) => asList(value)[index] ?? null),
    change: (next) => whole.change(ofWhole(next)),
    scrub: () => adapted(whole.scrub(), ofWhole),
  }
}

export const adapted = <Value>(scrub: Scrub<Revision>, revisionOf: (value: Value) => Revision): Scrub<Value> => ({
  ...scrub,
  move: (value) => scrub.move(revisionOf(value)),
})
