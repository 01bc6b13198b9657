import { HANDLES, type Handle } from './handles.ts'
import { AXES, type Axis } from './math/vec3.ts'

type Action = 'move' | 'rotate' | 'scale' | 'bounds'

/** What a handle does, and along what. */
export interface Role {
  action: Action
  /** `screen` handles belong to no axis: they work in the plane of the screen. */
  form: 'axis' | 'plane' | 'screen'
  /** The axis, or the plane's normal. For `screen` it is Z, the axis of a view that points at the eye. */
  axis: Axis
}

const AXIS_BY_NAME: Record<string, Axis> = { x: 0, y: 1, z: 2, yz: 0, xz: 1, xy: 2 }

function parse(handle: Handle): Role {
  const name = handle.slice(handle.lastIndexOf('-') + 1)
  const action = handle.slice(0, handle.indexOf('-')) as Action
  const axis = AXIS_BY_NAME[name]
  if (axis === undefined) return { action, form: 'screen', axis: 2 }
  return { action, form: name.length === 1 ? 'axis' : 'plane', axis }
}

export const ROLES = Object.fromEntries(HANDLES.map((handle) => [handle, parse(handle)])) as Record<Handle, Role>

/** The gizmo's axes that a move or scale handle acts along. */
export function freeAxes({ form, axis }: Role): Axis[] {
  return AXES.filter((each) => form === 'screen' || (each === axis) === (form === 'axis'))
}

/** Which way a bounds handle's face looks along its axis. */
export const faceSide = (handle: Handle): 1 | -1 => (handle.startsWith('bounds-min') ? -1 : 1)
