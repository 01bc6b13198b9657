import type { Pixel, Vec3 } from '@manyhands/gizmo-core'
import { composeMatrix, transformPoint } from '@manyhands/gizmo-core/math'
import type { EntityId, Thread } from '@manyhands/protocol'
import { isOutdated, type SceneView } from '@manyhands/scene'
import { useRef } from 'react'
import { Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { useDraw, useEditor } from '../../kernel/use-editor.ts'
import { pixelInView } from '../../render/viewport/project.ts'

/** A point in an entity's own space. */
export type Spot = Pick<Thread, 'entity' | 'point'>

export function spotAt({ world }: Editor, entity: EntityId, worldPoint: Vector3): Spot {
  const matrix = world.matrixOf(entity)
  // A flattened entity has no way back into its own space.
  const point: Vec3 = matrix?.determinant() ? worldPoint.applyMatrix4(matrix.clone().invert()).toArray() : [0, 0, 0]
  return { entity, point }
}

/** Live drags included. There is none once what it marks has been deleted. */
export function worldPointOf(editor: Editor, { entity, point }: Spot): Vec3 | undefined {
  const { scene } = editor.room
  const matrix = editor.world.matrixOf(entity)
  if (matrix) return new Vector3(...point).applyMatrix4(matrix).toArray()

  const placement = isDissolved(scene, entity) && scene.value('placements', entity)
  if (!placement) return undefined
  const inParent = transformPoint(composeMatrix(placement), point)
  return placement.parent === null ? inParent : worldPointOf(editor, { entity: placement.parent, point: inParent })
}

/** It is in the trash, but what it stood for is still to be seen: an ungrouped group, or a part of a replaced model. */
const isDissolved = (scene: SceneView, id: EntityId) =>
  isOutdated(scene, id) || (scene.value('contents', id)?.kind === 'group' && [...scene.allChildrenOf(id)].length === 0)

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
