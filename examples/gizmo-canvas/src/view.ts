import type { View } from 'manyhands/gizmo'

const HEADING_RAD = 0.6
const PITCH_RAD = 0.45
const DISTANCE = 9
const FOV_RAD = 0.7
const [NEAR, FAR] = [0.1, 200]

/** A fixed perspective camera that looks at the origin. Each inner array is one column of a matrix. */
export function viewFor(width: number, height: number): View {
  const [sinHeading, cosHeading] = [Math.sin(HEADING_RAD), Math.cos(HEADING_RAD)]
  const [sinPitch, cosPitch] = [Math.sin(PITCH_RAD), Math.cos(PITCH_RAD)]
  const viewMatrix = [
    [cosHeading, -sinPitch * sinHeading, cosPitch * sinHeading, 0],
    [0, cosPitch, sinPitch, 0],
    [-sinHeading, -sinPitch * cosHeading, cosPitch * cosHeading, 0],
    [0, 0, -DISTANCE, 1],
  ].flat()
  const zoom = 1 / Math.tan(FOV_RAD / 2)
  const projectionMatrix = [
    [(zoom * height) / width, 0, 0, 0],
    [0, zoom, 0, 0],
    [0, 0, (NEAR + FAR) / (NEAR - FAR), -1],
    [0, 0, (2 * NEAR * FAR) / (NEAR - FAR), 0],
  ].flat()
  return { viewMatrix, projectionMatrix, width, height }
}
