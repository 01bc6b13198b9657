import { worldToScreen } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import { Sphere, type Vector3 } from 'three'
import { worldBounds } from '../render/world/bounds.ts'
import type { Editor } from './editor.ts'

interface Framing {
  motion?: 'glide' | 'jump'
  /** The radius that is shown, over that of the entities. */
  margin?: number
  minRadius?: number
}

/** Below this part of the camera's distance, a thing is too small to find. */
const SMALLEST_SEEN = 0.01

export function frame({ world, viewport }: Editor, ids: Iterable<EntityId>, framing: Framing = {}) {
  const { motion = 'glide', margin = 1.25, minRadius = 0 } = framing
  const bounds = worldBounds(world, ids)
  if (bounds.isEmpty()) return
  const sphere = bounds.getBoundingSphere(new Sphere())
  // An empty group is a point.
  sphere.radius = Math.max(sphere.radius * margin || 2, minRadius)
  viewport.rig.frame(sphere, motion)
}

/** Frames entities only if they are out of view, too large for it, or too small to see. */
export function reveal(editor: Editor, ids: readonly EntityId[]) {
  const { center, radius } = worldBounds(editor.world, ids).getBoundingSphere(new Sphere())
  const share = radius / editor.viewport.rig.distance
  const isSizeSeen = radius === 0 || (share > SMALLEST_SEEN && share < 0.4)
  if (!isSizeSeen || !isInView(editor, center)) frame(editor, ids)
}

/** With a small margin, so that more than its edge shows. */
export function isInView({ viewport: { view } }: Editor, point: Vector3): boolean {
  const pixel = worldToScreen(view, point.toArray())
  return pixel !== null && Math.abs(pixel[0] / view.width - 0.5) < 0.47 && Math.abs(pixel[1] / view.height - 0.5) < 0.45
}
