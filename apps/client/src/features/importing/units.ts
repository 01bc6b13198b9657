import type { Bounds, Vec3 } from '@manyhands/gizmo-core'
import { type EntityId, UNITS, type Unit } from '@manyhands/protocol'
import { transform } from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'
import { report, runEdit } from '../../kernel/edits.ts'
import { reveal } from '../../kernel/framing.ts'
import { pinsHolding, warnPinned } from '../../kernel/pins.ts'
import { worldBounds } from '../../render/world/bounds.ts'
import { footOf, sizeOf } from './resting.ts'

export const UNIT_NAMES: Record<Unit, string> = {
  m: 'metres',
  cm: 'centimetres',
  mm: 'millimetres',
  in: 'inches',
  ft: 'feet',
}

const LENGTH = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 })

/** Width, height and depth, if the numbers are in this unit. */
export function describeSize(bounds: Bounds, unit: Unit = 'm'): string {
  const lengths = sizeOf(bounds).map((length) => LENGTH.format(Math.round(length * UNITS[unit] * 1e4) / 1e4))
  return `${lengths.join(' × ')} m`
}

/** Scales models so that their numbers are read in this unit. Without a pivot, their base stays where it is. */
export function readAs(editor: Editor, roots: readonly EntityId[], unit: Unit, pivot?: Vec3) {
  const { room, world } = editor
  const alive = roots.flatMap((id) => room.scene.get(id) ?? [])
  const [first] = alive
  if (!first) return
  const ids = alive.map(({ id }) => id)
  const [pin] = pinsHolding(editor, ids)
  if (pin !== undefined) return warnPinned(editor, pin)
  const { min, max } = worldBounds(world, ids)
  pivot ??= footOf({ min: min.toArray(), max: max.toArray() }, first.position)
  const factor = UNITS[unit] / (Math.abs(first.scale[1]) || 1)
  if (report(runEdit(editor, transform(ids, { scale: [factor, factor, factor], pivot })))) reveal(editor, ids)
}
