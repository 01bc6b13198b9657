import { z } from 'zod'
import { compiled } from './compiled.ts'
import { assets } from './maps/assets.ts'
import { componentTypes } from './maps/component-types.ts'
import { type Components, components, sceneComponents } from './maps/components.ts'
import { type Content, contents } from './maps/contents.ts'
import type { MapDefinition, Reference } from './maps/definition.ts'
import { hidden, pinned, trashed } from './maps/flags.ts'
import { merges } from './maps/merges.ts'
import { names, title } from './maps/names.ts'
import { orders } from './maps/orders.ts'
import { type Placement, placements } from './maps/placements.ts'
import { type PrefabLink, prefabLinks } from './maps/prefab-links.ts'
import { prefabPartsOf, prefabs } from './maps/prefabs.ts'
import { type Properties, properties } from './maps/properties.ts'
import { type Shape, shapes } from './maps/shapes.ts'
import { sources } from './maps/sources.ts'
import { describeIssue, type EntityId, ID, idSchema, type NodePath } from './values.ts'

export const DOCUMENT_FORMAT = 1

/** The one list of the root maps that clients write. Copying, merging, comparing and storing all go by it. */
const DECLARED = {
  names,
  placements,
  contents,
  shapes,
  orders,
  trashed,
  hidden,
  pinned,
  properties,
  components,
  sources,
  prefabLinks,
  assets,
  componentTypes,
  prefabs,
  title,
  sceneComponents,
  merges,
}

const MAPS = { ...DECLARED, prefabParts: prefabPartsOf(DECLARED) }

export type MapName = keyof typeof MAPS
/** What each map holds per key. */
export type Values = { [Map in MapName]: (typeof MAPS)[Map] extends MapDefinition<infer Value> ? Value : never }
export type Value = Values[MapName]

export const MAP_NAMES = Object.keys(MAPS) as MapName[]
export const definitionOf = <Map extends MapName>(map: Map) => MAPS[map] as MapDefinition<Values[Map]>
export const ENTITY_MAPS = MAP_NAMES.filter((map) => MAPS[map].owner === 'entity')

/** One value's place in the document. */
export interface Slot {
  map: MapName
  id: string
}

export const slotKey = ({ map, id }: Slot) => `${map}/${id}`

/** What was new has no `before`, and what was removed no `after`. */
export interface Change extends Slot {
  before?: Value | undefined
  after?: Value | undefined
}

/** `shape`, `hidden`, `pinned`, `properties`, `components` and `omitted` are there only when set. */
export interface Entity extends Placement {
  id: EntityId
  name: string
  content: Content
  shape?: Shape
  hidden?: boolean
  pinned?: boolean
  properties?: Properties
  /** By name and with defaults, as a scene is read. In the clipboard and in scene text, as they are stored. */
  components?: Components
  /** On a model's root: nodes of its earlier versions whose parts someone deleted. */
  omitted?: NodePath[]
  /** On the root of an instance: its prefab's id. */
  prefab?: string
  /** On each member of an instance, the root too. */
  prefabLink?: Omit<PrefabLink, 'prefab'>
}

/** The keys of an `Entity`, for a schema that is stricter or more lenient than `entitySchema`. */
export const entityShape: { [Key in keyof Entity]-?: z.ZodType<Entity[Key], Entity[Key]> } = Object.assign(
  { id: idSchema },
  ...ENTITY_MAPS.map((map) => MAPS[map].plain?.shape),
)
export const entitySchema = z.object(entityShape) as z.ZodType<Entity, Entity>

export function referencesOf(map: MapName, value: Value | undefined): Reference[] {
  const references: Reference[] = []
  if (value === undefined) return references
  definitionOf(map).remap?.(value, (reference) => {
    references.push(reference)
    return reference.id
  })
  return references
}

const PARSERS = Object.fromEntries(MAP_NAMES.map((map) => [map, compiled(MAPS[map].value)])) as {
  [Map in MapName]: () => z.ZodType<Values[Map]>
}

/** A copy of a document value, or what is wrong with it. */
export const parseValue = <Map extends MapName>(map: Map, value: unknown) => PARSERS[map]().safeParse(value)

export function keyProblem(map: MapName, id: string): string | undefined {
  const { key } = MAPS[map]
  if (key !== undefined && id !== key) return `its only key is "${key}"`
  return ID.pattern.test(id) ? undefined : `id ${ID.rule}`
}

/** What is wrong with a document value, if anything. */
export function valueProblem(map: MapName, id: string, value: unknown): string | undefined {
  const problem = keyProblem(map, id)
  if (problem) return problem
  const parsed = parseValue(map, value)
  if (!parsed.success) return describeIssue(parsed.error)
  // Decoding makes a `__proto__` key the prototype: its fields pass the schema here, and vanish when sent on.
  if (typeof value === 'object' && Object.getPrototypeOf(value) !== Object.prototype) return 'must be plain JSON'
  return undefined
}
