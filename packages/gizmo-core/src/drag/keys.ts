import { HANDLES, type Handle } from '../handles.ts'
import { ROLES } from '../roles.ts'

/** The handle that X, Y or Z asks for: that axis, or the plane across it. Undefined for any other key. */
export function constrainedBy(key: string, held: Handle, wantsPlane: boolean): Handle | undefined {
  const axis = ['x', 'y', 'z'].indexOf(key.toLowerCase())
  const { action } = ROLES[held]
  if (action === 'bounds') return undefined
  const form = wantsPlane && action !== 'rotate' ? 'plane' : 'axis'
  return HANDLES.find((handle) => {
    const role = ROLES[handle]
    return role.action === action && role.form === form && role.axis === axis
  })
}
