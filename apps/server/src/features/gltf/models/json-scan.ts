// What `JSON.parse` lets through without a word.
import { FileProblem } from './problem.ts'
import { noteOn } from './wording.ts'

/** Far below the depth at which copying or writing a value overflows the stack. */
const MAX_DEPTH = 256
/** Any integer that is shorter fits in a double. */
const LONG_DIGITS = 16

/** Refuses valid JSON that nests too deeply, and gives the numbers in it that would be written back as others. */
export function scanJson(text: string): string[] {
  const rounded: string[] = []
  const tokens = /["[\]{}]|-?\d[\d.eE+-]*/g
  let depth = 0
  for (let token = tokens.exec(text)?.[0]; token; token = tokens.exec(text)?.[0]) {
    if (token === '"') tokens.lastIndex = endOfString(text, tokens.lastIndex)
    else if (token === '[' || token === '{') depth++
    else if (token === ']' || token === '}') depth--
    else if (isRounded(token)) rounded.push(token.length > 40 ? `${token.slice(0, 40)}…` : token)
    if (depth > MAX_DEPTH) throw new FileProblem(`nests its JSON too deeply: more than ${MAX_DEPTH} levels`)
  }
  return rounded
}

export const notesOnRounded = (fileName: string, rounded: string[]) =>
  noteOn(`“${fileName}”: These numbers do not fit in a 64-bit float, and change. As strings they would not`, rounded)

function isRounded(number: string): boolean {
  const value = Number(number)
  return !Number.isFinite(value) || (number.length >= LONG_DIGITS && !/[.eE]/.test(number) && String(value) !== number)
}

/** Just past the closing quote. */
function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start); ; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0
    while (text[quote - backslashes - 1] === '\\') backslashes++
    if (backslashes % 2 === 0) return quote + 1
  }
}
