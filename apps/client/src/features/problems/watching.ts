import { findingProblems, type Problem } from '@manyhands/scene'
import { createStore } from 'zustand'
import type { Editor } from '../../kernel/editor.ts'

const QUIET_MS = 250
const SLICE_MS = 4
/** After a check, it rests this many times as long as that took, so that a large scene is not checked without end. */
const REST = 10

/** Undefined until the scene has been checked once. */
export const problems = createStore<{ found?: readonly Problem[] }>(() => ({}))

const pause = (ms?: number) => new Promise((resolve) => setTimeout(resolve, ms))

/** Gives the function that tells whether this person is dragging, or has just clicked, typed or moved the camera. */
function watchHands({ tools, viewport }: Editor) {
  let quietFromMs = 0
  const onInput = () => {
    quietFromMs = performance.now() + QUIET_MS
  }
  viewport.rig.onSteer(onInput)
  for (const type of ['pointerdown', 'pointerup', 'keydown']) addEventListener(type, onInput, true)
  return () => tools.current.isDrag || performance.now() < quietFromMs
}

/** Checks the scene soon after each change, a few milliseconds at a time, in the pauses of this person's work. */
export function watchProblems(editor: Editor) {
  const { room, models } = editor
  const isBusy = watchHands(editor)
  let isStale = false
  let isRunning = false

  async function check() {
    const work = findingProblems(room.scene.withoutPreviews, models.failedFiles())
    const { reparents } = room.scene
    let spentMs = 0
    for (;;) {
      while (isBusy()) await pause(QUIET_MS)
      // The check cannot go on once the tree has changed. That change has already scheduled a new one.
      if (room.scene.reparents !== reparents) return { spentMs }
      const start = performance.now()
      let step = work.next()
      while (!step.done && performance.now() - start < SLICE_MS) step = work.next()
      spentMs += performance.now() - start
      if (step.done) return { found: step.value, spentMs }
      await pause()
    }
  }

  async function refresh() {
    isStale = true
    if (isRunning) return
    isRunning = true
    try {
      while (isStale) {
        await pause(QUIET_MS)
        isStale = false
        const { found, spentMs } = await check()
        if (found) problems.setState({ found })
        await pause(spentMs * REST)
      }
    } finally {
      isRunning = false
    }
  }

  room.scene.onChange((_, { isPreview }) => isPreview || refresh())
  models.onFailed.add(refresh)
  refresh()
}
