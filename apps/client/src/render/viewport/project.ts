import { type Pixel, type Vec3, type View, worldToScreen } from '@manyhands/gizmo-core'
import { Matrix4, type Vector3, Vector4 } from 'three'

export type Segment = [from: Vector3, to: Vector3]

/** The ends of each segment on screen, without whatever is behind the camera. */
export function projectSegments(view: View, segments: readonly Segment[]): [Pixel, Pixel][] {
  const toClip = new Matrix4().fromArray(view.projectionMatrix).multiply(new Matrix4().fromArray(view.viewMatrix))
  const pixelOf = ({ x, y, w }: Vector4): Pixel => [((1 + x / w) * view.width) / 2, ((1 - y / w) * view.height) / 2]
  const clipOf = ({ x, y, z }: Vector3) => new Vector4(x, y, z).applyMatrix4(toClip)

  return segments.flatMap(([from, to]) => {
    const [a, b] = [clipOf(from), clipOf(to)]
    const [depthA, depthB] = [a.z + a.w, b.z + b.w]
    if (depthA <= 0 && depthB <= 0) return []
    const onNearPlane = () => a.clone().lerp(b, depthA / (depthA - depthB))
    return [[pixelOf(depthA > 0 ? a : onNearPlane()), pixelOf(depthB > 0 ? b : onNearPlane())]]
  })
}

/** Makes an SVG path show these segments. */
export function trace(path: SVGPathElement | null, view: View, segments: readonly Segment[]) {
  const text = ([x, y]: Pixel) => `${x.toFixed(1)} ${y.toFixed(1)}`
  const moves = projectSegments(view, segments).map(([from, to]) => `M${text(from)}L${text(to)}`)
  path?.setAttribute('d', moves.join(''))
}

export function pixelInView(view: View, worldPoint: Vec3 | undefined) {
  const pixel = worldPoint && worldToScreen(view, worldPoint)
  return pixel && pixel[0] >= 0 && pixel[0] <= view.width && pixel[1] >= 0 && pixel[1] <= view.height
    ? pixel
    : undefined
}

/** Puts an element at a world point, or hides it for want of one. */
export function placeAt(element: HTMLElement | null, view: View, point: Vector3 | undefined) {
  if (!element) return
  const pixel = point && worldToScreen(view, point.toArray())
  element.hidden = !pixel
  if (pixel) element.style.translate = `${pixel[0].toFixed(1)}px ${pixel[1].toFixed(1)}px`
}
