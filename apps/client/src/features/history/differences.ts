import { eulerDegOfQuat } from '@manyhands/gizmo-core/math'
import type { LoggedChange, MapName, Values } from '@manyhands/protocol'
import type { Scene } from '@manyhands/scene'
import { nameOfEntity } from '../../kernel/names.tsx'

interface Difference {
  id: string
  field: string
  /** What was new has none. */
  before?: string
  after: string
}

type Fields = Record<string, string>

const NOTHING = 'none'
const LONGEST_TEXT = 200

const numbers = (values: readonly number[], unit = '') =>
  values.map((value) => `${Number(value.toFixed(3))}${unit}`).join(', ')

const yesOrNo = (value: boolean) => (value ? 'yes' : 'no')

const fieldsOf = (record: object): Fields =>
  Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, typeof value === 'string' ? value : JSON.stringify(value)]),
  )

/** Each map's value as a person would read it. */
const READERS: { [Map in Exclude<MapName, 'orders'>]: (value: Values[Map], scene: Scene) => Fields } = {
  placements: ({ parent, position, rotation, scale }, scene) => ({
    parent: parent === null ? NOTHING : nameOfEntity(scene, parent),
    position: numbers(position),
    rotation: numbers(eulerDegOfQuat(rotation), '°'),
    scale: numbers(scale),
  }),
  contents: fieldsOf,
  names: (name) => ({ name }),
  trashed: (isTrashed) => ({ deleted: yesOrNo(isTrashed) }),
  hidden: (isHidden) => ({ hidden: yesOrNo(isHidden) }),
  pinned: (isPinned) => ({ pinned: yesOrNo(isPinned) }),
  properties: (json) => fieldsOf(JSON.parse(json || '{}')),
  assets: ({ name, hash }) => ({ file: `${name} (${hash.slice(0, 7)})` }),
}

/** What is the same for every new entity goes without saying. */
const AS_NEW: Fields = { parent: NOTHING, rotation: '0°, 0°, 0°', scale: '1, 1, 1' }

export function differencesOf(scene: Scene, { map, id, before, after }: LoggedChange): Difference[] {
  // An order's own value means nothing to a reader.
  if (map === 'orders')
    return before && after ? [{ id, field: 'order', after: after < before ? 'earlier' : 'later' }] : []

  const reader = READERS[map] as (value: unknown, scene: Scene) => Fields
  const read = (value: unknown) => new Map(value === undefined ? [] : Object.entries(reader(value, scene)))
  const [then, now] = [read(before), read(after)]
  return [...new Set([...then.keys(), ...now.keys()])].flatMap((field) => {
    const [was, is] = [then.get(field), now.get(field) ?? NOTHING]
    const isUsual = map === 'placements' && !before && is === AS_NEW[field]
    return was === is || isUsual ? [] : { id, field, before: was && shorten(was), after: shorten(is) }
  })
}

const shorten = (text: string) => (text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text)
