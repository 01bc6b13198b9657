import type { DragReport } from '@manyhands/gizmo-core'
import type { Hold } from '@manyhands/sdk/internal'

/** Undefined for a drag that no handle is behind, such as a script's. */
export const reportOf = ({ delta, feedback: { cue, amount } }: Hold): DragReport | undefined =>
  cue && amount !== undefined ? { cue, delta, amount } : undefined
