import type { ShapeKind } from '@manyhands/protocol'
import type { Vector3 } from 'three'
import { z } from 'zod'
import { createStore } from 'zustand'
import type { Segment } from '../../render/viewport/project.ts'
import { storedState } from '../../ui/stored-state.ts'

/** A prism is drawn as a floor. */
export type DrawnKind = Exclude<ShapeKind, 'prism'>

/** What the next drag draws. */
export const pen = createStore<{ kind: DrawnKind; isHole: boolean }>(() => ({ kind: 'box', isHole: false }))

const metres = z.number().positive()

export const greyboxSettings = storedState(
  'greybox',
  z.object({
    wallHeight: metres.catch(3),
    wallThickness: metres.catch(0.2),
    floorThickness: metres.catch(0.2),
    showsHoles: z.boolean().catch(true),
  }),
)

/** A length, shown beside the edge that has it. */
export interface Dimension {
  ends: Segment
  /** What has been typed for it. */
  typed?: string | undefined
  /** Digits go to this one. */
  isActive?: boolean
}

export interface Marks {
  /** Where a press would begin. */
  aim?: Vector3 | undefined
  lines?: Segment[]
  dimensions?: Dimension[]
  /** Why what is drawn could not be made. */
  problem?: string | undefined
}

/** What a drawing tool shows over the scene. */
export const marks = createStore<Marks>(() => ({}))
export const showMarks = (shown: Marks) => marks.setState(shown, true)
