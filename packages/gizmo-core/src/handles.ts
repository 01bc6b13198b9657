/** Every handle. A handle's place in this list never changes, so an index can stand for it on the wire. */
// biome-ignore format: one row for each kind
export const HANDLES = [
  'move-x', 'move-y', 'move-z', 'move-xy', 'move-yz', 'move-xz', 'move-view',
  'rotate-x', 'rotate-y', 'rotate-z', 'rotate-view', 'rotate-free',
  'scale-x', 'scale-y', 'scale-z', 'scale-xy', 'scale-yz', 'scale-xz', 'scale-uniform',
  'bounds-min-x', 'bounds-min-y', 'bounds-min-z', 'bounds-max-x', 'bounds-max-y', 'bounds-max-z',
] as const

export type Handle = (typeof HANDLES)[number]
