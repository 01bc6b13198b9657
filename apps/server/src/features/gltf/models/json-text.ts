import { scanJson } from './json-scan.ts'
import { FileProblem } from './problem.ts'

/** `JSON.parse` cannot be stopped, and takes some twenty times the size of a text like `[{},{},…]`. */
const MAX_VALUES = 12_000_000
const [COMMA, BRACKET, BRACE] = Buffer.from(',[{')

export interface ParsedJson {
  json: unknown
  /** The numbers that reading has changed, as they were written. */
  rounded: string[]
}

/** Reads JSON as editors save it: in UTF-8 or UTF-16, with or without a byte order mark. */
export function parseJson(bytes: Uint8Array): ParsedJson {
  if (bytes.length > MAX_VALUES && countValues(bytes) > MAX_VALUES) {
    throw new FileProblem(`has more than ${MAX_VALUES.toLocaleString('en')} values in its JSON`)
  }
  const text = decode(bytes)
  return { json: parse(text), rounded: scanJson(text) }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const conflictAt = text.search(/^<{7} /m)
    if (conflictAt >= 0) throw new FileProblem(`has an unresolved merge conflict on line ${lineAt(text, conflictAt)}`)
    const { message } = error as SyntaxError
    const [, position] = /at position (\d+)/.exec(message) ?? []
    if (/end of JSON/.test(message) || Number(position) >= text.trimEnd().length) throw new FileProblem('is truncated')
    const where = position ? ` on line ${lineAt(text, Number(position))}` : ''
    throw new FileProblem(`is not valid JSON${where}: ${message.replace(/ in JSON at .*/, '').replace(/\s+/g, ' ')}`)
  }
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes
  const encoding = first === 0xff || second === 0 ? 'utf-16le' : first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8'
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    // Which of the old code pages it is in cannot be told, and a wrong guess would change names.
    throw new FileProblem('is not in UTF-8. Save it again with that encoding')
  }
}

function countValues(bytes: Uint8Array): number {
  let count = 0
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at]
    if (byte === COMMA || byte === BRACKET || byte === BRACE) count++
  }
  return count
}

const lineAt = (text: string, position: number) => text.slice(0, position).split(/\r\n?|\n/).length

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
