import type { z } from 'zod'
import type { StoredComponents } from './components.ts'

export const VERBS = [
  'added',
  'defined',
  'deleted',
  'brought back',
  'purged',
  'moved',
  'rotated',
  'scaled',
  'resized',
  'reparented',
  'reordered',
  'renamed',
  'edited',
  'hid',
  'showed',
  'pinned',
  'unpinned',
  'replaced',
  'made the prefab',
  'applied changes to',
  'unpacked',
] as const
export type Verb = (typeof VERBS)[number]

/** Something that a value depends on: an entity, a key of a resource's map, or a stored file by its hash. */
export interface Reference {
  to: 'entity' | 'assets' | 'componentTypes' | 'prefabs' | 'prefabParts' | 'file'
  id: string
}

export type Fields = Map<string, unknown>

/** All that the rest of the code needs to know of one root map. */
export interface MapDefinition<Value> {
  /** What its keys are the ids of. A resource, such as a model's file, is shared by the entities that refer to it. */
  owner: 'entity' | 'resource' | 'scene'
  /** What a person calls one value. */
  noun: string
  /** The only key, for a map that has just one. Otherwise a key is any id. */
  key?: string
  value: z.ZodType<Value>
  /** It means the same as no value. Without one, a value is cleared by removing its key. */
  cleared?: Value
  /** An entity exists once it has this, and loses it only when it is purged. */
  isRequired?: true
  /** Nobody else may change it while someone holds the entity. */
  isLocked?: true
  /** It changes only as a side effect of other edits, so overwriting it loses nobody's work. */
  isIncidental?: true
  /** For a resource that is part of the present scene whether or not anything uses it. */
  isAlwaysKept?: true
  /** For a resource of which no two may have one name. A scene's own then stands for a library's of that name. */
  hasUniqueName?: true
  /** The units that merge. Without this, the value is one field. */
  fields?: {
    split(value: Value): Fields
    join(fields: Fields): Value
    /** False if the fields of one value would mean something else in the other. */
    areComparable?(a: Value, b: Value): boolean
    /** False if fields that have merged one by one make no sense together. */
    areWhole?(fields: Fields): boolean
  }
  /** Where a value holds components. The rules check them, and a change to their type reaches them. */
  components?: {
    of(value: Value): StoredComponents | undefined
    with(value: Value, components: StoredComponents): Value
  }
  /** The same value, with each of its references put through `newId`. */
  remap?(value: Value, newId: (reference: Reference) => string): Value
  /** For a resource that is only a piece of another, and goes wherever that one does. `remap` must name it too. */
  ownerOf?(value: Value): Reference
  /** How the activity list tells of a change, if it does. */
  verb(before: Value | undefined, after: Value | undefined): Verb | undefined
  /** What a person calls a field, where its key will not do. */
  label?(field: string): string
  /** One field as a person would read it, where its text or JSON will not do. */
  show?(field: string, value: unknown, nameOf: (id: string) => string): string
  /** How it appears in an `Entity`, and so in the SDK, the clipboard, scene text and HTTP bodies. */
  plain?: {
    shape: z.ZodRawShape
    /** Shares nothing with the value. */
    read(value: Value): object | undefined
    /** Undefined if the entity says nothing of it. The result is checked afterwards. */
    write(entity: Readonly<Record<string, unknown>>): unknown
  }
}

/** For an object, each of whose keys is a field. */
export const eachKey = <Value extends object>() => ({
  split: (value: Value): Fields => new Map(Object.entries(value)),
  join: (fields: Fields) => Object.fromEntries(fields) as Value,
})
