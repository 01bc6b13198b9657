import { HANDLES, type Handle } from '../handles.ts'
import { ROLES } from '../roles.ts'

/** Keeps every typed amount well within a float32. */
const MAX_TYPED_LENGTH = 12

/** The typed text after a key, named as in `KeyboardEvent.key`; undefined for a key that is no part of a number. */
export function typeInto(text: string, key: string): string | undefined {
  if (key === 'Backspace') return text.slice(0, -1)
  if (key === '-') return text.startsWith('-') ? text.slice(1) : `-${text}`
  if (key === '.' || key === ',') return /[.,]/.test(text) ? text : text + key
  if (/^\d$/.test(key)) return text.length < MAX_TYPED_LENGTH ? text + key : text
  return undefined
}

/** Undefined until there is a digit. */
export function typedNumber(text: string): number | undefined {
  return /\d/.test(text) ? Number(text.replace(',', '.')) : undefined
}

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
