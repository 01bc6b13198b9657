import type { Handle } from './handles.ts'
import { sameValues } from './math/same-values.ts'
import { copy, isFiniteVec3 } from './math/vec3.ts'
import type { Snap, SnapSource } from './snap.ts'
import type { Color, Ray, Vec3 } from './types.ts'

const MODES = ['move', 'rotate', 'scale', 'all', 'bounds'] as const
const SPACES = ['world', 'local', 'parent', 'view'] as const
const PIVOTS = ['median', 'bounds', 'active', 'individual'] as const

export type Mode = (typeof MODES)[number]
export type Space = (typeof SPACES)[number]
/** The mean of the origins, the centre of the bounds, the last target's origin, each one's own, or a world point. */
export type Pivot = (typeof PIVOTS)[number] | Vec3

/** In gizmo units: 1 is the radius of a ring. */
export interface Proportions {
  armLength: number
  shaftRadius: number
  headLength: number
  headRadius: number
  centreSize: number
  /** From the centre to a plane's near corner, along each of its axes. */
  planeOffset: number
  planeSize: number
  ringHalfWidth: number
  viewRingRadius: number
}

export type Palette = Record<'x' | 'y' | 'z' | 'neutral' | 'highlight', Color>

export interface LogEntry {
  event: 'hover' | 'begin' | 'update' | 'end' | 'cancel'
  ray: Ray | null
  handle: Handle | null
  amount: number | null
}

export interface Settings {
  mode: Mode
  space: Space
  pivot: Pivot
  snap: Snap | null
  snapSource: SnapSource | null
  /** What a scale factor gains for each gizmo unit that the pointer travels. */
  scaleSpeed: number
  /** One gizmo unit on screen. */
  sizePx: number
  opacity: number
  /** A hidden gizmo is neither drawn nor picked. */
  visible: boolean
  /** How far from a handle a mouse or pen still picks it. */
  pickRadiusPx: number
  touchPickRadiusPx: number
  proportions: Proportions
  colors: Palette
  /** Also draws the area in which each handle picks. */
  debug: boolean
  log: ((entry: LogEntry) => void) | null
}

/** Any subset of the settings. `proportions` and `colors` are merged with the current ones; `snap` replaces. */
export interface GizmoOptions extends Partial<Omit<Settings, 'proportions' | 'colors'>> {
  proportions?: Partial<Proportions>
  colors?: Partial<Palette>
}

export const DEFAULT_SETTINGS: Settings = {
  mode: 'move',
  space: 'world',
  pivot: 'median',
  snap: null,
  snapSource: null,
  scaleSpeed: 0.5,
  sizePx: 90,
  opacity: 1,
  visible: true,
  pickRadiusPx: 8,
  touchPickRadiusPx: 18,
  proportions: {
    armLength: 1.2,
    shaftRadius: 0.02,
    headLength: 0.3,
    headRadius: 0.095,
    centreSize: 0.2,
    planeOffset: 0.36,
    planeSize: 0.28,
    ringHalfWidth: 0.02,
    viewRingRadius: 1.2,
  },
  colors: {
    x: [1, 0.26, 0.33],
    y: [0.5, 0.86, 0.16],
    z: [0.2, 0.56, 1],
    neutral: [0.92, 0.93, 0.96],
    highlight: [1, 0.84, 0.2],
  },
  debug: false,
  log: null,
}

/** The settings with `options` copied in: the same object if nothing differs. Throws for a value that is unusable. */
export function withOptions(current: Settings, options: GizmoOptions): Settings {
  const next: Settings = {
    ...current,
    ...defined(options),
    proportions: options.proportions
      ? { ...current.proportions, ...defined(options.proportions) }
      : current.proportions,
    colors: options.colors ? { ...current.colors, ...defined(options.colors) } : current.colors,
  }
  if (next.snapSource === current.snapSource && sameValues(next, current)) return current
  check(next)
  const { pivot, snap, colors } = next
  return {
    ...next,
    pivot: typeof pivot === 'string' ? pivot : copy(pivot),
    snap: snap && { ...snap },
    colors: Object.fromEntries(Object.entries(colors).map(([name, color]) => [name, copy(color)])) as Palette,
  }
}

function defined<T extends object>(values: T): Partial<T> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>
}

function check(settings: Settings): void {
  const { mode, space, pivot, scaleSpeed, sizePx, opacity, pickRadiusPx, touchPickRadiusPx } = settings
  const need = (holds: boolean, name: string, expected: string, value: unknown) => {
    if (!holds) throw new RangeError(`The gizmo's ${name} must be ${expected}, not ${value}`)
  }
  need(MODES.includes(mode), 'mode', `one of ${MODES.join(', ')}`, mode)
  need(SPACES.includes(space), 'space', `one of ${SPACES.join(', ')}`, space)
  const isPivot = Array.isArray(pivot) ? isFiniteVec3(pivot) : PIVOTS.includes(pivot)
  need(isPivot, 'pivot', `a finite point or one of ${PIVOTS.join(', ')}`, pivot)
  need(opacity >= 0 && opacity <= 1, 'opacity', 'from 0 to 1', opacity)
  for (const [name, value] of Object.entries({ scaleSpeed, sizePx, ...settings.proportions })) {
    need(Number.isFinite(value) && value > 0, name, 'a number above 0', value)
  }
  for (const [name, value] of Object.entries({ pickRadiusPx, touchPickRadiusPx })) {
    need(Number.isFinite(value) && value >= 0, name, 'a number from 0 up', value)
  }
  for (const [name, color] of Object.entries(settings.colors)) {
    need(isFiniteVec3(color), `${name} colour`, 'three numbers', color)
  }
}
