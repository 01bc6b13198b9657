import type { View } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import { Box2, Frustum, Matrix4, Vector2, Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { boxOf, type Surface, surfacesOf } from '../../render/geometry/surfaces.ts'

/** Touching would catch the floor every time, and enclosing would miss whatever a corner pokes out of. */
const LEAST_COVERED = 0.5

/**
 * The entities that a rectangle of the screen mostly covers, be they behind others.
 * Undefined if that would take looking at more than `limit` of them.
 */
export function withinRectangle(editor: Editor, rectangle: Box2, limit = Infinity): EntityId[] | undefined {
  const { world, viewport } = editor
  const { view } = viewport
  const toClip = new Matrix4().fromArray(view.projectionMatrix).multiply(new Matrix4().fromArray(view.viewMatrix))
  const frustum = new Frustum().setFromProjectionMatrix(cropTo(rectangle, view).multiply(toClip))

  const found: EntityId[] = []
  let seen = 0
  for (const [id] of world.search((box) => frustum.intersectsBox(box))) {
    if (++seen > limit) return undefined
    const extent = extentOf(surfacesOf(world.renderableOf(id)), toClip, view)
    if (extent && areaOf(extent.clone().intersect(rectangle)) >= areaOf(extent) * LEAST_COVERED) found.push(id)
  }
  return found.concat(editor.pickers.all.flatMap((picker) => picker.entitiesWithin(rectangle)))
}

/** Stretches the rectangle's part of clip space to fill all of it. */
function cropTo(rectangle: Box2, { width, height }: View): Matrix4 {
  const size = rectangle.getSize(new Vector2()).max(new Vector2(1, 1))
  const { x, y } = rectangle.getCenter(new Vector2())
  const crop = new Matrix4().makeScale(width / size.x, height / size.y, 1)
  return crop.setPosition((width - 2 * x) / size.x, (2 * y - height) / size.y, 0)
}

/** Undefined for what reaches behind the camera. */
function extentOf(surfaces: Surface[], toClip: Matrix4, { width, height }: View): Box2 | undefined {
  const extent = new Box2()
  const [corner, pixel] = [new Vector3(), new Vector2()]
  for (const surface of surfaces) {
    const { min, max } = boxOf(surface)
    for (let index = 0; index < 8; index++) {
      corner.set((index & 1 ? max : min).x, (index & 2 ? max : min).y, (index & 4 ? max : min).z)
      const { x, y, z } = corner.applyMatrix4(surface.matrix).applyMatrix4(toClip)
      if (Math.abs(z) > 1) return undefined
      extent.expandByPoint(pixel.set(((1 + x) * width) / 2, ((1 - y) * height) / 2))
    }
  }
  // A plane seen edge-on still has to have an area.
  return extent.expandByScalar(0.5)
}

function areaOf(box: Box2): number {
  const { x, y } = box.getSize(new Vector2())
  return x * y
}
