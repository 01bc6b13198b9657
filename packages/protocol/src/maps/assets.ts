import { z } from 'zod'
import { hashSchema, nameSchema, type Unit, unitSchema } from '../values.ts'
import {
  areComponentsWhole,
  joinComponents,
  remapComponents,
  type StoredComponents,
  splitComponents,
  storedComponentsSchema,
} from './components.ts'
import type { Fields, MapDefinition } from './definition.ts'
import { type Listing, listingShape, showListed } from './listing.ts'

/** The current version of a model, whose bytes live outside the document. */
export interface Asset extends Listing {
  hash: string
  name: string
  /** What its file was made in, once someone has said. A new placement is scaled by it. */
  unit?: Unit
  /** What each of its placements has, unless it says otherwise. */
  components?: StoredComponents
}

export const assetShape = {
  hash: hashSchema,
  name: nameSchema,
  unit: unitSchema.optional(),
  components: storedComponentsSchema.optional(),
  ...listingShape,
}

const COMPONENT = 'default '

function withComponents({ components: _, ...asset }: Asset, components: StoredComponents): Asset {
  return Object.keys(components).length > 0 ? { ...asset, components } : asset
}

const componentFieldsIn = (fields: Fields): Fields =>
  new Map(
    [...fields].flatMap(([key, value]) => (key.startsWith(COMPONENT) ? [[key.slice(COMPONENT.length), value]] : [])),
  )

/** Each field of a default component merges by itself. */
const fields: MapDefinition<Asset>['fields'] = {
  split: ({ components = {}, ...asset }) =>
    new Map([
      ...Object.entries(asset),
      ...[...splitComponents(components)].map(([key, value]) => [COMPONENT + key, value] as const),
    ]),
  join(all) {
    const asset = Object.fromEntries([...all].filter(([key]) => !key.startsWith(COMPONENT))) as unknown as Asset
    return withComponents(asset, joinComponents(componentFieldsIn(all)))
  },
  areWhole: (all) => areComponentsWhole(componentFieldsIn(all)),
}

export const assets: MapDefinition<Asset> = {
  owner: 'resource',
  noun: 'model',
  value: z.strictObject(assetShape),
  fields,
  components: { of: (asset) => asset.components, with: withComponents },
  remap: (asset, newId) =>
    withComponents(
      { ...asset, hash: newId({ to: 'file', id: asset.hash }) },
      remapComponents(asset.components ?? {}, newId),
    ),
  verb(before, after) {
    // A model that is not kept gets no line of its own, since its placements have theirs.
    if (!before) return after?.kept && 'added'
    if (!after || (after.removed && !before.removed)) return before.kept && 'deleted'
    return before.hash === after.hash ? 'edited' : 'replaced'
  },
  label: (field) => (field === 'hash' ? 'file' : field),
  show: (field, value) => (field === 'hash' ? `version ${String(value).slice(0, 7)}` : showListed(field, value)),
}
