import { type Pixel, type View, worldToScreen } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import { hasComponent } from '@manyhands/scene'
import { Line3, Vector2, Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { isNavigation } from '../../kernel/input.ts'
import { selectByClick } from '../../kernel/selection.ts'
import { projectSegments } from '../../render/viewport/project.ts'
import type { NearbyMarkers } from './nearby.ts'
import { anchorOf, pathOf } from './places.ts'
import { strokesOf } from './strokes.ts'

const REACH_PX = { icon: 14, point: 8, line: 4 }

interface Spot {
  id: EntityId
  at: Vector3 | undefined
}

function pixelOf(view: View, { at }: Spot) {
  const pixel = at && worldToScreen(view, at.toArray())
  return pixel ? new Vector2(...pixel) : undefined
}

/** The last is drawn on top. */
export const spotAt = (view: View, spots: readonly Spot[], pixel: Pixel, reachPx = REACH_PX.point) =>
  spots.findLast((spot) => (pixelOf(view, spot)?.distanceTo(new Vector2(...pixel)) ?? Infinity) <= reachPx)?.id

/** Icons, paths and the edges of triggers take clicks. */
export function installPicking(editor: Editor, nearby: NearbyMarkers) {
  const { world, viewport, state } = editor
  const marked = () => (world.isLive ? nearby.current() : [])
  const icons = () => marked().flatMap(({ id, icon }) => (icon ? { id, at: anchorOf(world, id) } : []))
  const points = () => marked().flatMap(({ id, types }) => (types.includes('path') ? pathOf(world, id).points : []))

  function lineAt(pixel: Pixel) {
    const flat = ([x, y]: Pixel) => new Vector3(x, y, 0)
    const isNear = ([from, to]: [Pixel, Pixel]) =>
      new Line3(flat(from), flat(to)).closestPointToPoint(flat(pixel), true, new Vector3()).distanceTo(flat(pixel)) <=
      REACH_PX.line
    const strokes = strokesOf(editor, marked())
    return strokes.findLast(({ picks, segments }) => picks && projectSegments(viewport.view, segments).some(isNear))
      ?.picks
  }

  editor.pickers.add({
    order: 20,
    entityAt: (pixel) =>
      spotAt(viewport.view, icons(), pixel, REACH_PX.icon) ?? spotAt(viewport.view, points(), pixel) ?? lineAt(pixel),
    entitiesWithin(rectangle) {
      const { view } = viewport
      return [...icons(), ...points()].flatMap((spot) => {
        const pixel = pixelOf(view, spot)
        return pixel && rectangle.containsPoint(pixel) ? spot.id : []
      })
    },
  })

  // The points of a selected path take one click, where the members of another group take two.
  editor.tools.add({
    order: 90,
    onPress(event) {
      if (event.button !== 0 || isNavigation(event) || !world.isLive) return false
      const paths = [...state.getState().selection].filter((id) => hasComponent(world.scene, id, 'path'))
      const spots = paths.flatMap((id) => pathOf(world, id).points)
      const point = spotAt(viewport.view, spots, viewport.pixelOf(event))
      if (point !== undefined) selectByClick(editor, point, event)
      return point !== undefined
    },
  })
}
