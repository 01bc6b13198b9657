import { z } from 'zod'
import { hashSchema, type NodePath, nodePathSchema } from '../values.ts'
import { eachKey, type MapDefinition } from './definition.ts'

export interface Source {
  /**
   * The version of the model that a root's parts were made from. Without it, that is the asset's current file.
   * A part has one when it may differ from its root's, and has `''` when it is of no version that is known.
   */
  hash?: string
  /** On a root: nodes whose parts someone deleted, and which its version lacks. They stay out if they return. */
  omitted?: NodePath[]
}

const omitted = z.array(nodePathSchema).optional()

/** What lets a placed model catch up with its file, however it fell behind. */
export const sources: MapDefinition<Source> = {
  owner: 'entity',
  noun: 'version',
  value: z.strictObject({ hash: hashSchema.or(z.literal('')).optional(), omitted }),
  cleared: {},
  fields: eachKey(),
  remap: (source, newId) => (source.hash ? { ...source, hash: newId({ to: 'file', id: source.hash }) } : source),
  verb: () => undefined,
  plain: {
    shape: { omitted },
    read: (source) => (source.omitted ? { omitted: structuredClone(source.omitted) } : undefined),
    write: (entity) => entity.omitted && { omitted: entity.omitted },
  },
}
