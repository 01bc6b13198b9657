import { z } from 'zod'
import { hashSchema, nameSchema } from '../values.ts'
import { eachKey, type MapDefinition } from './definition.ts'

/** The current version of a model, whose bytes live outside the document. */
export interface Asset {
  hash: string
  name: string
}

export const assetShape = { hash: hashSchema, name: nameSchema }

export const assets: MapDefinition<Asset> = {
  owner: 'resource',
  noun: 'model',
  value: z.strictObject(assetShape),
  fields: eachKey(),
  remap: (asset, newId) => ({ ...asset, hash: newId({ to: 'file', id: asset.hash }) }),
  verb(before, after) {
    // A model comes and goes with its placements, which are told of.
    if (!before || !after) return undefined
    return before.hash === after.hash ? 'edited' : 'replaced'
  },
  show: (field, value) => (field === 'hash' ? `file ${String(value).slice(0, 7)}` : String(value)),
}
