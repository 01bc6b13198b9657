// What is wrong with the components of one entity, one model or the scene.
import type { ComponentType, EntityId, Slot } from '@manyhands/protocol'
import { storedAt } from '../components/holders.ts'
import { misfitsIn } from '../components/misfits.ts'
import { hasComponent, storedValueAt, typesAt } from '../components/read.ts'
import { type EntityLink, linksFrom } from '../components/references.ts'
import { isEditorOnly } from '../components/roles.ts'
import { componentTypeNamed, componentTypeOf } from '../components/types.ts'
import { describe, exists, isAlive, lineage, type Readable } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import { type Problem, problem } from './problem.ts'

export const isHidden = (scene: Readable, id: EntityId) =>
  lineage(scene, id).some((each) => scene.value('hidden', each))

export function valueProblems(scene: SceneView, slot: Slot): Problem[] {
  const found: Problem[] = []
  function note(code: Problem['code'], about: string[], what: string) {
    const ids = slot.map === 'components' ? [slot.id] : []
    found.push(problem(code, [slot.map, slot.id, ...about], ids, `${nameOfHolder(scene, slot)}: ${what}.`))
  }

  for (const { type, field = '', why } of misfitsIn(scene, storedAt(scene, slot))) {
    note('invalid-value', [type, field], why)
  }
  // A model leaves its required fields for each placement to fill in.
  if (slot.map === 'assets') return found

  for (const id of typesAt(scene, slot)) {
    const { name, fields } = componentTypeOf(scene, id) as ComponentType
    for (const field of fields) {
      if (field.required && isEmpty(storedValueAt(scene, slot, id, field))) {
        note('empty-field', [id, field.id], `${name}.${field.name} is required, and is empty`)
      }
    }
    if (id === 'path' && slot.map === 'components' && scene.childrenOf(slot.id).length < 2) {
      note('short-path', [], 'a path needs at least two points')
    }
  }
  for (const link of linksFrom(scene, slot)) {
    const { type, field, to } = link
    const fault = faultOf(scene, link)
    if (fault) note(fault.code, [type.id, field.id, to], `${type.name}.${field.name} refers to ${fault.what}`)
  }
  // A list may name one entity twice.
  return [...new Map(found.map((each) => [each.key, each])).values()]
}

const isEmpty = (value: unknown) =>
  value === undefined || (typeof value === 'string' ? !value.trim() : Array.isArray(value) && value.length === 0)

function nameOfHolder(scene: Readable, { map, id }: Slot) {
  if (map === 'assets') return `The model “${scene.value('assets', id)?.name}”`
  return map === 'components' ? describe(scene, id, 'An unnamed entity') : 'The scene'
}

function faultOf(scene: SceneView, { from, field, to }: EntityLink) {
  const broken = (what: string) => ({ code: 'broken-reference', what }) as const
  if (!exists(scene, to)) return broken('an entity that is not in the scene')
  const target = describe(scene, to, 'an unnamed entity')
  if (!isAlive(scene, to)) return broken(`${target}, which has been deleted`)
  if (isEditorOnly(scene, to)) return broken(`${target}, which is editor only`)
  const isFromHidden = from.map === 'components' && isHidden(scene, from.id)
  if (isHidden(scene, to) && !isFromHidden) return broken(`${target}, which is hidden, and so left out of exports`)
  if (field.to === undefined || hasComponent(scene, to, componentTypeNamed(scene, field.to)?.id ?? '')) return undefined
  return { code: 'wrong-reference', what: `${target}, which has no “${field.to}”` } as const
}
