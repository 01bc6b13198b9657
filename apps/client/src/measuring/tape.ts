import type { Vector3 } from 'three'
import { createStore } from 'zustand'
import type { Segment } from '../overlay/project.ts'

/** What the measuring tool shows: the tape, and the point where the next would begin. */
export const tape = createStore<{ ends?: Segment; aim?: Vector3 }>(() => ({}))
