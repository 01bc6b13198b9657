import type { Handle } from '../handles.ts'
import { add, copy, length, lerp, subtract } from '../math/vec3.ts'
import { freeAxes, ROLES } from '../roles.ts'
import type { DragReport, Vec3 } from '../types.ts'

export interface Readout {
  /** Such as `X +2.50 m`, `45°` or `×1.5`. */
  text: string
  /** The world point to show it beside: where the gizmo now stands. */
  anchor: Vec3
  /** Why the typed amount cannot be used. Until it can, the drag changes nothing. */
  problem?: string
}

/** The readout of a drag, from nothing but what its holder sends. */
export function readoutOf(report: DragReport): Readout {
  const { cue, delta, amount } = report
  const anchor = currentOrigin(report)
  const from = !('field' in delta) && delta.resize && delta.pivot
  if (Array.isArray(from)) return { text: `${length(subtract(anchor, from)).toFixed(2)} m`, anchor }
  return { text: withUnit(cue.handle, formatAmount(cue.handle, amount)), anchor }
}

export function currentOrigin({ cue, delta, amount }: DragReport): Vec3 {
  if ('field' in delta) return copy(cue.origin)
  if (ROLES[cue.handle].action === 'bounds' && Array.isArray(delta.pivot)) return lerp(delta.pivot, cue.origin, amount)
  return add(cue.origin, delta.translation ?? [0, 0, 0])
}

/** Typed text, with the handle's unit unless it has one of its own. */
export function typedReadout(handle: Handle, text: string, isResize = false): string {
  const whole = isResize ? `${text} m` : withUnit(handle, text)
  if (!/[a-z%°º'"]/.test(text)) return whole
  return whole.slice(0, whole.indexOf(text) + text.length).replace('×', '')
}

function withUnit(handle: Handle, number: string): string {
  const role = ROLES[handle]
  if (role.action === 'rotate') return `${number}°`
  if (role.action !== 'move') return `×${number}`
  if (role.form === 'screen') return `${number} m`
  const axisNames = freeAxes(role).map((axis) => 'XYZ'[axis])
  return `${axisNames.join('')} ${number} m`
}

function formatAmount(handle: Handle, amount: number): string {
  const { action, form } = ROLES[handle]
  if (action !== 'move') return String(Number(amount.toFixed(action === 'rotate' ? 1 : 2)))
  // Fixed decimals keep the label from jittering. Small moves get millimetres.
  const size = Math.abs(amount)
  const digits = size.toFixed(size >= 0.0005 && size < 0.0995 ? 3 : 2)
  if (form !== 'axis') return digits
  return amount <= -0.0005 ? `-${digits}` : `+${digits}`
}
