import { type Quantity, readFormula } from '../numbers/formula.ts'

/** A number, or why the text is not one that the handle can use. */
export type TypedAmount = { ok: true; amount: number } | { ok: false; reason: string }

const MAX_TYPED_LENGTH = 40
/** Keeps every typed amount well within a float32. */
const MAX_AMOUNT = 1e12

/** The typed text after a key, named as in `KeyboardEvent.key`; undefined for a key that is no part of an amount. */
export function typeInto(text: string, key: string): string | undefined {
  if (key === 'Backspace') return text.slice(0, -1)
  // A unit can only follow a number, and none has an X, a Y or a Z, which choose the axis.
  const fits = /^[\d.,+*/(=-]$/.test(key) || (hasAmount(text) && /^[a-w )%°º'"]$/i.test(key))
  if (!fits) return undefined
  return text.length < MAX_TYPED_LENGTH ? text + key.toLowerCase() : text
}

/** Until there is a digit, the pointer still gives the amount. */
export const hasAmount = (text: string) => /\d/.test(text)

/** `current` is what `*2` or `+=1` starts from. A minus at the very end reverses the amount, as in Blender. */
export function readAmount(text: string, quantity: Quantity, current: number): TypedAmount {
  const body = text.replace(/-+$/, '')
  const formula = readFormula(body, quantity)
  if (!formula.ok) return formula
  const amount = formula.apply(current) * (-1) ** (text.length - body.length) + 0
  return Math.abs(amount) < MAX_AMOUNT ? { ok: true, amount } : { ok: false, reason: 'That number is too large.' }
}
