import { type Json, parseExact, stringifyExact } from '@manyhands/protocol'

type Reading = { ok: true; value: Json } | { ok: false; reason: string }

/** What reads as JSON is that: `3`, `true`, `[1, 2]`, `"3"`. Anything else is text. A long id keeps its digits. */
export function readProperty(typed: string): Reading {
  const text = typed.trim()
  try {
    return { ok: true, value: parseExact(text) as Json }
  } catch {
    if (!/^[[{]/.test(text)) return { ok: true, value: text }
    return { ok: false, reason: 'That is not valid JSON. To keep it as text, put it in double quotes.' }
  }
}

/** Text has quotes only where it would otherwise read back as something else. */
export function formatProperty(value: Json): string {
  if (typeof value !== 'string' || /[\r\n]/.test(value)) return stringifyExact(value)
  const reading = readProperty(value)
  return reading.ok && reading.value === value ? value : JSON.stringify(value)
}
