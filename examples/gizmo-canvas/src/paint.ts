import { buildLines, type Gizmo, type Pose, type Vec3, type View, worldToScreen } from 'manyhands/gizmo'

/** Six numbers a segment, as `buildLines` gives them. */
const GRID = [-4, -3, -2, -1, 0, 1, 2, 3, 4].flatMap((i) => [i, 0, -4, i, 0, 4, -4, 0, i, 4, 0, i])

const SIDES = [-0.5, 0.5]
const CUBE_EDGE_ENDS = SIDES.flatMap((u) =>
  SIDES.flatMap((v) => [
    ...SIDES.map((end): Vec3 => [end, u, v]),
    ...SIDES.map((end): Vec3 => [u, end, v]),
    ...SIDES.map((end): Vec3 => [u, v, end]),
  ]),
)

export function paint(canvas: HTMLCanvasElement, view: View, crate: Pose, gizmo: Gizmo): void {
  // The gizmo works in CSS pixels; only the canvas needs to know about device pixels.
  canvas.width = view.width * devicePixelRatio
  canvas.height = view.height * devicePixelRatio
  const context = canvas.getContext('2d') as CanvasRenderingContext2D
  context.scale(devicePixelRatio, devicePixelRatio)
  context.lineCap = 'round'

  strokeSegments(context, view, GRID, '#343842')
  strokeSegments(
    context,
    view,
    CUBE_EDGE_ENDS.flatMap((end) => inWorld(end, crate)),
    '#8f97a8',
  )
  for (const { positions, color } of buildLines(gizmo)) {
    const [red, green, blue, alpha] = color
    strokeSegments(context, view, positions, `color(srgb ${red} ${green} ${blue} / ${alpha})`)
  }

  const { readout } = gizmo
  const anchor = readout && worldToScreen(view, readout.anchor)
  if (!anchor) return
  context.font = '600 15px system-ui, sans-serif'
  context.fillStyle = '#fff'
  context.fillText(readout.text, anchor[0] + 16, anchor[1] - 16)
}

function strokeSegments(context: CanvasRenderingContext2D, view: View, positions: number[], style: string): void {
  context.beginPath()
  for (let i = 0; i < positions.length; i += 6) {
    const from = worldToScreen(view, positions.slice(i, i + 3) as Vec3)
    const to = worldToScreen(view, positions.slice(i + 3, i + 6) as Vec3)
    if (!from || !to) continue
    context.moveTo(...from)
    context.lineTo(...to)
  }
  context.strokeStyle = style
  context.stroke()
}

function inWorld(local: Vec3, { position, rotation: [x, y, z, w], scale }: Pose): Vec3 {
  const crossAxis = ([a, b, c]: Vec3): Vec3 => [y * c - z * b, z * a - x * c, x * b - y * a]
  const scaled: Vec3 = [local[0] * scale[0], local[1] * scale[1], local[2] * scale[2]]
  const once = crossAxis(scaled)
  const twice = crossAxis(once)
  const along = (i: 0 | 1 | 2) => position[i] + scaled[i] + 2 * (w * once[i] + twice[i])
  return [along(0), along(1), along(2)]
}
