import { z } from 'zod'
import { type EntityId, idSchema, text } from '../values.ts'
import type { Fields, MapDefinition } from './definition.ts'

/** What ties a member of an instance to the part of the prefab that it follows. */
export interface PrefabLink {
  /** Only the instance's root has this. */
  prefab?: string
  /** Each of the other members has this. */
  root?: EntityId
  part?: string
  /** What does not follow the part: whole maps, such as `names`, or their fields, such as `contents.color`. */
  overrides?: string[]
  /** On the root: the parts that this instance goes without. */
  removed?: string[]
}

const LISTS = ['overrides', 'removed'] as const
const KEY_LENGTH = 256 * 1024

const shape = {
  root: idSchema.optional(),
  part: idSchema.optional(),
  overrides: z.array(text(KEY_LENGTH)).optional(),
  removed: z.array(idSchema).optional(),
}

const isWhole = ({ prefab, root, part, overrides, removed }: PrefabLink) =>
  part === undefined ? !(prefab || root || overrides || removed) : prefab ? !root : root && !removed

/** Each item of a list is a field, so that two people's overrides merge. */
function split({ overrides = [], removed = [], ...tie }: PrefabLink): Fields {
  const items = [...overrides.map((key) => `overrides ${key}`), ...removed.map((part) => `removed ${part}`)]
  return new Map<string, unknown>([...Object.entries(tie), ...items.map((item) => [item, true] as const)])
}

function join(fields: Fields) {
  const link: Record<string, unknown> = Object.fromEntries([...fields].filter(([field]) => !field.includes(' ')))
  for (const list of LISTS) {
    const items = [...fields.keys()].filter((field) => field.startsWith(`${list} `))
    if (items.length > 0) link[list] = items.map((item) => item.slice(list.length + 1)).sort()
  }
  return link as PrefabLink
}

/** Whether two links differ in no more than their overrides. */
export const isSameTie = (a: PrefabLink | undefined, b: PrefabLink | undefined) =>
  a?.part === b?.part && a?.root === b?.root && a?.prefab === b?.prefab

export const prefabLinks: MapDefinition<PrefabLink> = {
  owner: 'entity',
  noun: 'prefab',
  value: z
    .strictObject({ prefab: idSchema.optional(), ...shape })
    .refine(isWhole, 'must name a part, and either a prefab or a root'),
  cleared: {},
  fields: { split, join, areComparable: isSameTie },
  remap: ({ prefab, root, part, overrides, removed }, newId) => ({
    ...(prefab && { prefab: newId({ to: 'prefabs', id: prefab }) }),
    ...(root && { root: newId({ to: 'entity', id: root }) }),
    ...(part && { part: newId({ to: 'prefabParts', id: part }) }),
    ...(overrides && { overrides }),
    ...(removed && { removed: removed.map((id) => newId({ to: 'prefabParts', id })) }),
  }),
  verb: (before, after) => (before?.prefab && !after?.prefab ? 'unpacked' : undefined),
  plain: {
    shape: { prefab: idSchema.optional(), prefabLink: z.strictObject(shape).optional() },
    read: ({ prefab, ...link }) =>
      link.part === undefined ? undefined : { ...(prefab && { prefab }), prefabLink: structuredClone(link) },
    write: ({ prefab, prefabLink }) => prefabLink && { ...(prefab !== undefined && { prefab }), ...prefabLink },
  },
}
