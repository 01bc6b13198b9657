import { type Pixel, type Vec3, type View, worldToScreen } from '@manyhands/gizmo-core'
import type { EntityId, Thread } from '@manyhands/protocol'
import { useRef } from 'react'
import { Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { useDraw, useEditor } from '../../kernel/use-editor.ts'

/** A point in an entity's own space. */
export type Spot = Pick<Thread, 'entity' | 'point'>

export function spotAt({ world }: Editor, entity: EntityId, worldPoint: Vector3): Spot {
  const matrix = world.matrixOf(entity)
  // A flattened entity has no way back into its own space.
  const point: Vec3 = matrix?.determinant() ? worldPoint.applyMatrix4(matrix.clone().invert()).toArray() : [0, 0, 0]
  return { entity, point }
}

/** Live drags included. There is none while the entity is in the trash. */
export function worldPointOf({ world }: Editor, { entity, point }: Spot): Vec3 | undefined {
  const matrix = world.matrixOf(entity)
  return matrix && new Vector3(...point).applyMatrix4(matrix).toArray()
}

export function pixelInView(view: View, worldPoint: Vec3 | undefined) {
  const pixel = worldPoint && worldToScreen(view, worldPoint)
  return pixel && pixel[0] >= 0 && pixel[0] <= view.width && pixel[1] >= 0 && pixel[1] <= view.height
    ? pixel
    : undefined
}

/** A ref that keeps its element's `--x` and `--y` on a spot. */
export function useAnchor<Anchored extends HTMLElement>(
  spot: Spot,
  onPlaced?: (element: Anchored, pixel: Pixel) => void,
) {
  const editor = useEditor()
  const element = useRef<Anchored>(null)
  useDraw((view) => {
    const pixel = pixelInView(view, worldPointOf(editor, spot))
    element.current?.toggleAttribute('data-out-of-view', !pixel)
    if (!pixel || !element.current) return
    element.current.style.setProperty('--x', `${Math.round(pixel[0])}px`)
    element.current.style.setProperty('--y', `${Math.round(pixel[1])}px`)
    onPlaced?.(element.current, pixel)
  })
  return element
}
