import type { Bounds, Vec3 } from '@manyhands/gizmo-core'
import { type EntityId, type Model, UNITS, type Unit } from '@manyhands/protocol'
import { assetOf, type Command, footOf, layOut, lengthsOf, setUnit, transform, update } from '@manyhands/scene'
import { shallow } from 'zustand/shallow'
import type { Editor } from '../../kernel/editor.ts'
import { report, runEdit } from '../../kernel/edits.ts'
import { reveal } from '../../kernel/framing.ts'
import { pinsHolding, warnPinned } from '../../kernel/pins.ts'
import { worldBounds } from '../../render/world/bounds.ts'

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
  const lengths = lengthsOf(bounds).map((length) => LENGTH.format(Math.round(length * UNITS[unit] * 1e4) / 1e4))
  return `${lengths.join(' × ')} m`
}

/** Scales placed models so that their numbers are read in this unit, which their models keep. Each base stays where it is. */
export function readAs(editor: Editor, roots: readonly EntityId[], unit: Unit) {
  const { room, world } = editor
  const scalings = roots.flatMap((id) => {
    const [entity, matrix] = [room.scene.get(id), room.scene.worldMatrix(id)]
    if (!entity || !matrix) return []
    const { min, max } = worldBounds(world, [id])
    const pivot = footOf({ min: min.toArray(), max: max.toArray() }, matrix.slice(12, 15) as Vec3)
    const factor = UNITS[unit] / (Math.abs(entity.scale[1]) || 1)
    return transform(id, { scale: [factor, factor, factor], pivot })
  })
  changeUnit(editor, roots, unit, scalings)
}

/** For models that have just been imported. Until someone moves one, they are laid out afresh at their new sizes. */
export function unitChooser<Sized extends Pick<Model, 'bounds' | 'unit'>>(
  editor: Editor,
  models: readonly Sized[],
  roots: readonly EntityId[],
  spot: Vec3 | undefined,
) {
  const { scene } = editor.room
  const first = layOut(models, spot)
  return (unit: Unit, chosen: readonly Sized[]) => {
    const ids = chosen.flatMap((model) => roots[models.indexOf(model)] ?? [])
    if (unit === 'm') return changeUnit(editor, ids, unit, [])
    const isUnmoved = roots.every((id, at) => shallow(scene.get(id)?.position, first[at]?.position))
    if (!isUnmoved) return readAs(editor, ids, unit)
    const poses = layOut(
      models.map((model) => (chosen.includes(model) ? { ...model, unit } : model)),
      spot,
    )
    changeUnit(
      editor,
      ids,
      unit,
      roots.map((id, at) => update(id, poses[at] ?? {})),
    )
  }
}

function changeUnit(editor: Editor, roots: readonly EntityId[], unit: Unit, moves: Command[]) {
  const { scene } = editor.room
  const alive = roots.filter((id) => scene.get(id))
  const [pin] = moves.length > 0 ? pinsHolding(editor, alive) : []
  if (pin !== undefined) return warnPinned(editor, pin)
  const assets = new Set(roots.flatMap((id) => assetOf(scene, id)?.asset ?? []))
  const result = runEdit(editor, [...[...assets].map((asset) => setUnit(asset, unit)), ...moves])
  if (report(result) && result.ids.length > 0) reveal(editor, result.ids)
}
