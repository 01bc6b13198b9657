// JSON whose numbers keep their digits. Games put 64-bit ids in `extras`, and `JSON.parse` would round them.
import { randomId } from './ids.ts'

/** Begins a string that stands for a number while it passes through `JSON`. No file can know it. */
const MARK = randomId()
const MARKED = new RegExp(`"${MARK}([^"]+)"`, 'g')
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/g
/** A shorter integer fits in a double, and so does a smaller exponent. */
const MAY_BE_LONG = /(?<![\d.])\d{16}|\d[eE]\+?\d{3}/

let isWritingExact = false

/** A number in JSON that a JavaScript number cannot hold, such as a 64-bit id. `JSON.stringify` writes it as a string. */
export class LongNumber {
  readonly digits: string

  constructor(digits: string | bigint) {
    this.digits = String(digits)
    if (!/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(this.digits)) throw new TypeError(`${digits} is not a number`)
  }

  toString() {
    return this.digits
  }

  toJSON() {
    return isWritingExact ? MARK + this.digits : this.digits
  }
}

function isLong(token: string): boolean {
  if (token.startsWith('"')) return false
  const value = Number(token)
  return !Number.isFinite(value) || (/^-?\d{16,}$/.test(token) && String(value) !== token)
}

/** `JSON.parse`, but a number that it would change comes as a `LongNumber`. */
export function parseExact(text: string): unknown {
  // This is also what throws, since marking would mend a text that has a number for a key.
  const rounded: unknown = JSON.parse(text)
  if (!MAY_BE_LONG.test(text)) return rounded
  const marked = text.replace(STRING_OR_NUMBER, (token) => (isLong(token) ? `"${MARK}${token}"` : token))
  if (marked.length === text.length) return rounded
  return JSON.parse(marked, (_, value) =>
    typeof value === 'string' && value.startsWith(MARK) ? new LongNumber(value.slice(MARK.length)) : value,
  )
}

/** `JSON.stringify`, but a `LongNumber` goes as a number. */
export function stringifyExact(value: unknown, replacer?: (key: string, value: unknown) => unknown, indent?: number) {
  isWritingExact = true
  try {
    return JSON.stringify(value, replacer, indent).replace(MARKED, '$1')
  } finally {
    isWritingExact = false
  }
}

/** Whether a value is a JSON object. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof LongNumber)
