import { z } from 'zod'
import { isRecord, type LongNumber, parseExact, stringifyExact } from '../exact-json.ts'
import { LIMITS } from '../limits.ts'
import { text } from '../values.ts'
import type { MapDefinition } from './definition.ts'

export type Json = null | boolean | number | LongNumber | string | Json[] | { [key: string]: Json }
/** The team's own data about an entity: its `extras` in glTF. */
export type Properties = { [key: string]: Json }

/** A record schema would drop a `__proto__` key. */
export const propertiesSchema = z.custom<Properties>(isRecord, 'must be an object').meta({ type: 'object' })

export const readProperties = (json = '') => parseExact(json || '{}') as Properties

/** Throws at what JSON cannot hold. */
export function writeProperties(values: unknown): string {
  const json = stringifyExact(values, refuseNonFinite)
  return json === '{}' ? '' : json
}

/** JSON would turn it into `null` without a word. */
function refuseNonFinite(key: string, value: unknown) {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${JSON.stringify(key)} is ${value}`)
  return value
}

function isObjectText(json: string) {
  try {
    const value: unknown = JSON.parse(json)
    return isRecord(value) && isShallow(value)
  } catch {
    return false
  }
}

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null

/** Parsing takes any depth, but writing the same out again would overflow the stack. */
function isShallow(top: object) {
  let level = [top]
  for (let depth = 0; level.length > 0 && depth < LIMITS.propertiesDepth; depth++) {
    level = level.flatMap((each) => Object.values(each).filter(isNested))
  }
  return level.length === 0
}

/** A JSON object as text, or nothing. As an object, a `__proto__` key would not survive Yjs. */
export const properties: MapDefinition<string> = {
  owner: 'entity',
  noun: 'properties',
  value: text(LIMITS.propertiesLength).refine(
    (json) => json === '' || isObjectText(json),
    `must be a JSON object, nested at most ${LIMITS.propertiesDepth} deep`,
  ),
  cleared: '',
  fields: {
    split: (json) => new Map(Object.entries(readProperties(json))),
    join: (fields) => writeProperties(Object.fromEntries(fields)),
  },
  verb: () => 'edited',
  plain: {
    shape: { properties: propertiesSchema.optional() },
    read: (json) => (json ? { properties: readProperties(json) } : undefined),
    write: (entity) => (entity.properties === undefined ? undefined : writeProperties(entity.properties)),
  },
}
