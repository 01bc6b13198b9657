import { isRecord, parseExact } from '@manyhands/protocol'
import { decodeText } from '@manyhands/protocol/uploads'
import { printParseErrorCode, visit } from 'jsonc-parser'
import { FileProblem } from './problem.ts'

/** `JSON.parse` cannot be stopped, and takes some twenty times the size of a text like `[{},{},…]`. */
const MAX_VALUES = 12_000_000
/** Far below the depth at which copying or writing a value overflows the stack. */
const MAX_DEPTH = 256
const [COMMA, BRACKET, BRACE] = Buffer.from(',[{')

/** Reads JSON in UTF-8, or in UTF-16 with its byte order mark. */
export function parseJson(bytes: Uint8Array): unknown {
  checkValueCount(bytes)
  const json = parse(decode(bytes))
  checkDepth(json, 1)
  return json
}

export function checkValueCount(bytes: Uint8Array) {
  if (bytes.length <= MAX_VALUES) return
  let count = 0
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at]
    if (byte === COMMA || byte === BRACKET || byte === BRACE) count++
  }
  if (count > MAX_VALUES) throw new FileProblem(`has more than ${MAX_VALUES.toLocaleString('en')} values in its JSON`)
}

function decode(bytes: Uint8Array): string {
  try {
    return decodeText(bytes, { fatal: true })
  } catch {
    throw notUtf8()
  }
}

/** Which other encoding it is in cannot be told, and a wrong guess would change names. */
const notUtf8 = () => new FileProblem('is not in UTF-8. Save it again with that encoding')

function parse(text: string): unknown {
  try {
    return parseExact(text)
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
  }
  if (text.slice(0, 2).includes('\0')) throw notUtf8()
  const conflictAt = text.search(/^<{7} /m)
  if (conflictAt >= 0) {
    throw new FileProblem(`has an unresolved merge conflict on line ${text.slice(0, conflictAt).split('\n').length}`)
  }
  // `JSON.parse` says where the fault is only in words, which differ between versions of Node.
  const onError: NonNullable<Parameters<typeof visit>[1]['onError']> = (code, offset, length, line) => {
    if (offset + length >= text.trimEnd().length && !/[}\]]$/.test(text.slice(offset).trimEnd())) {
      throw new FileProblem('is truncated')
    }
    const fault = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&')
    throw new FileProblem(`is not valid JSON on line ${line + 1}: ${fault.toLowerCase()}`)
  }
  visit(text, { onError }, { disallowComments: true })
  throw new FileProblem('is not valid JSON')
}

function checkDepth(value: unknown, depth: number) {
  if (!Array.isArray(value) && !isRecord(value)) return
  if (depth > MAX_DEPTH) throw new FileProblem(`nests its JSON too deeply: more than ${MAX_DEPTH} levels`)
  for (const inner of Object.values(value)) checkDepth(inner, depth + 1)
}

/** `structuredClone` would make a `LongNumber` a plain object. */
export function cloneJson<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(cloneJson) as Value
  if (!isRecord(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, cloneJson(inner)])) as Value
}
