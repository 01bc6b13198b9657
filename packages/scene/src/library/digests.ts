// A copy keeps a digest of each field that it took, and so can tell which side has changed it since.
import type { Fields } from '@manyhands/protocol'
import { digestOfJson } from '../digest.ts'

export type Digests = Record<string, string>

export const shortDigest = (json: unknown) => digestOfJson(json).toString(36)

export const changedSince = (base: Digests, fields: Fields): string[] =>
  [...new Set([...Object.keys(base), ...fields.keys()])].filter(
    (field) => (fields.has(field) ? shortDigest(fields.get(field)) : undefined) !== base[field],
  )
