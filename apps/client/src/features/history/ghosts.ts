import type { EntityId } from '@manyhands/protocol'
import type { Scene } from '@manyhands/scene'
import { compareScenes } from '@manyhands/scene/review'
import type { Editor } from '../../kernel/editor.ts'
import { toast } from '../../ui/toasts.ts'
import { messageOf } from '../../ui/wording.ts'
import { GhostSet } from './ghost-set.ts'
import type { Moment } from './moments.ts'
import { compareWith, historyState } from './state.ts'

/** After each comparison, wait this many times as long as it took, so that a huge scene stays quick to edit. */
const REST_PER_WORK = 8

/** Shows in the viewport how the scene differs from a moment in its past.  */
export function installGhosts(editor: Editor) {
  const { room, viewport, world } = editor
  let wanted: Moment | undefined
  let shown: { set: GhostSet; stop(): void } | undefined
  const dragged = new Set<EntityId>()

  async function show(since: Moment) {
    try {
      const then = await room.review.sceneAt(since.at)
      if (since !== wanted) return
      const set = new GhostSet(editor, then)
      shown = { set, stop: keepComparing(then, room.scene, since, set.invalidate) }
    } catch (error) {
      if (since !== wanted) return
      toast({ tone: 'problem', text: `The changes cannot be shown. ${messageOf(error)}` })
      compareWith(undefined)
    }
  }

  historyState.subscribe(() => {
    const since = historyState.getState().ghosts?.since
    if (since === wanted) return
    wanted = since
    shown?.stop()
    shown?.set.dispose()
    shown = undefined
    if (since) show(since)
  })

  // Only a drag's first and last frames count.
  room.on('drag', ({ ids: [id] }) => {
    if (id === undefined || dragged.has(id) === (room.dragOf(id) !== undefined)) return
    if (!dragged.delete(id)) dragged.add(id)
    shown?.set.invalidate()
  })
  room.scene.onChange(() => shown?.set.invalidate())
  // A model that has loaded changes the world, but not the scene.
  world.onChange(() => dragged.size === 0 && shown?.set.invalidate())

  viewport.addLayer('tints', (frame) => {
    const comparison = historyState.getState().ghosts?.comparison
    if (comparison) shown?.set.draw(frame, comparison)
  })
}

function keepComparing(then: Scene, now: Scene, since: Moment, onCompared: () => void) {
  let timer: ReturnType<typeof setTimeout> | undefined
  let restedAtMs = 0

  function compare() {
    timer = undefined
    const startMs = performance.now()
    const comparison = compareScenes(then, now)
    restedAtMs = performance.now() + (performance.now() - startMs) * REST_PER_WORK
    historyState.setState({ ghosts: { since, comparison } })
    onCompared()
  }

  compare()
  const stopListening = now.onChange(() => {
    timer ??= setTimeout(compare, restedAtMs - performance.now())
  })
  return () => {
    stopListening()
    clearTimeout(timer)
  }
}
