import type { Mat4 } from '@manyhands/gizmo-core'
import {
  type Asset,
  assetShape,
  type ComponentType,
  componentTypeSchema,
  describeIssue,
  type Entity,
  type EntityId,
  entityShape,
  type Failure,
  fail,
  idSchema,
  LIMITS,
  type Prefabs,
  parseExact,
  prefabsShape,
} from '@manyhands/protocol'
import { z } from 'zod'

export const CLIPBOARD_FORMAT = 'manyhands/clipboard'
export const CLIPBOARD_VERSION = 1

export interface CopiedEntity extends Entity {
  /** The world matrix of a parent that was left behind. `parent` is then null. */
  parentWorld?: Mat4
}

/** Copied entities, as plain JSON. It holds no token. */
export interface Clipboard extends Prefabs {
  format: typeof CLIPBOARD_FORMAT
  version: typeof CLIPBOARD_VERSION
  /** Where they were copied, which is the scene that can lend their models. */
  scene: string
  /** Parents come before their children. */
  entities: CopiedEntity[]
  /** The file behind each model root that is copied, or that a copied part belongs to. */
  models: (Asset & { root: EntityId })[]
  /** Those that the entities and the models use. */
  componentTypes?: Record<string, ComponentType>
  /** The models that are those types' markers, or that the prefabs draw. */
  markers?: Record<string, Asset>
}

const entitySchema = z.object({ ...entityShape, parentWorld: z.array(z.number()).length(16).optional() })

const headerSchema = z.object({ format: z.literal(CLIPBOARD_FORMAT), version: z.int().min(1) })

const clipboardSchema: z.ZodType<Clipboard> = headerSchema.extend({
  version: z.literal(CLIPBOARD_VERSION),
  scene: idSchema,
  entities: z
    .array(entitySchema)
    .min(1)
    .max(LIMITS.entities)
    .refine(isForest, 'each must have an id of its own, and come after its parent'),
  models: z.array(z.object({ root: idSchema, ...assetShape })),
  componentTypes: z.record(idSchema, componentTypeSchema).optional(),
  markers: z.record(idSchema, z.object(assetShape)).optional(),
  ...prefabsShape,
})

/** Checks text from anywhere. */
export function readClipboard(text: string): { ok: true; clipboard: Clipboard } | Failure {
  const json = parseJson(text)
  const { data: header } = headerSchema.safeParse(json)
  if (!header) return fail('invalid', 'The clipboard holds nothing that was copied from a scene.')
  if (header.version > CLIPBOARD_VERSION) return fail('invalid', 'This was copied from a newer version of Manyhands.')
  const { data, error } = clipboardSchema.safeParse(json)
  return error ? fail('invalid', `The clipboard is damaged: ${describeIssue(error)}.`) : { ok: true, clipboard: data }
}

function parseJson(text: string): unknown {
  try {
    return parseExact(text)
  } catch {
    return undefined
  }
}

function isForest(entities: readonly Pick<Entity, 'id' | 'parent'>[]) {
  const seen = new Set<EntityId | null>([null])
  return entities.every(({ id, parent }) => seen.has(parent) && !seen.has(id) && seen.add(id))
}
