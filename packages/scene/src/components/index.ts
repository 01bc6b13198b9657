export { storedFromNames, typesFromSpecs } from './by-name.ts'
export { inheritedAt, storedAt } from './holders.ts'
export {
  componentsAt,
  componentsOf,
  entitySlot,
  hasComponent,
  SCENE_SLOT,
  storedValueAt,
  typesAt,
  valueAt,
} from './read.ts'
export { type EntityLink, linksFrom, linksInto, linksTo } from './references.ts'
export { lossOf } from './retype.ts'
export { type Collision, collisionOf, isEditorOnly, type PlayerBody, playerBodyOf, triggerOf } from './roles.ts'
export { type ComponentSpec, type FieldSpec, specOf } from './spec.ts'
export {
  allComponentTypes,
  componentTypeNamed,
  componentTypeOf,
  idFor,
  ownComponentTypes,
  type TypeEntry,
} from './types.ts'
export { readValue, toStored } from './values.ts'
export type { ComponentValues } from './write.ts'
