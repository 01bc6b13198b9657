export * from './access.ts'
export * from './admin.ts'
export * from './branches.ts'
export * from './camera-presence.ts'
export * from './codec.ts'
export * from './comments.ts'
export * from './document.ts'
export * from './drag.ts'
export * from './epoch.ts'
export * from './errors.ts'
export * from './exact-json.ts'
export * from './greeting.ts'
export * from './history.ts'
export * from './http.ts'
export * from './ids.ts'
export * from './libraries.ts'
export * from './limits.ts'
export { type Asset, assetShape } from './maps/assets.ts'
export * from './maps/component-fields.ts'
export {
  BUILT_IN_TYPES,
  type ComponentType,
  componentTypeSchema,
  MARKER_ICONS,
  type MarkerIcon,
} from './maps/component-types.ts'
export {
  type Components,
  type ComponentValue,
  remapComponents,
  SCENE_KEY,
  type StoredComponent,
  type StoredComponents,
  storedComponentsSchema,
} from './maps/components.ts'
export * from './maps/contents.ts'
export * from './maps/definition.ts'
export * from './maps/listing.ts'
export { TITLE_KEY } from './maps/names.ts'
export type { Placement } from './maps/placements.ts'
export { isSameTie, type PrefabLink } from './maps/prefab-links.ts'
export { type Prefab, type PrefabPart, splitFieldKey } from './maps/prefabs.ts'
export * from './maps/properties.ts'
export type { Shape } from './maps/shapes.ts'
export type { Source } from './maps/sources.ts'
export * from './members.ts'
export * from './message-parts.ts'
export * from './messages.ts'
export * from './model-bodies.ts'
export * from './models.ts'
export * from './outline.ts'
export * from './paging.ts'
export * from './presence.ts'
export * from './results.ts'
export * from './slot-map.ts'
export * from './steps.ts'
export * from './token-bucket.ts'
export * from './update-list.ts'
export * from './values.ts'
export * from './wording.ts'
