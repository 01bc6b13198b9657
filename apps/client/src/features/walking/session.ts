import type { Vec3 } from '@manyhands/gizmo-core'
import { createStore } from 'zustand'
import type { Editor } from '../../kernel/editor.ts'
import type { ToolState } from '../../kernel/pointer-tools.ts'
import { see } from '../../kernel/sight.ts'
import { toast } from '../../ui/toasts.ts'
import { follow, following } from '../camera-follow/follow.ts'
import { controls } from './controls.ts'
import { Walk } from './walk.ts'

interface Session {
  walk: Walk
  /** `return` goes back to the view from before. `stay` is for when something else has taken the camera. */
  end(how: 'return' | 'stay'): void
}

export const walking = createStore<{ session?: Session | undefined; hasMouse: boolean }>(() => ({ hasMouse: false }))

/** On a slow machine the walk slows down, rather than leap. */
const LONGEST_FRAME_S = 0.1

/** Keeps clicks from selecting, and gives way to a tool such as commenting. */
export const WALKING_TOOL: ToolState = {
  name: 'walking',
  waitsForClick: true,
  showsHandles: false,
  cursor: () => 'grab',
}

/** Without the pointer lock, which a browser may refuse, a drag looks around. */
export const takeMouse = ({ viewport }: Editor) => void viewport.canvas.requestPointerLock?.()?.catch(() => {})

export function freeMouse() {
  walking.setState({ hasMouse: false })
  if (document.pointerLockElement) document.exitPointerLock()
}

export function startWalking(editor: Editor, feet: Vec3) {
  const { viewport, state, world, tools } = editor
  const { rig } = viewport
  const { isOrthographic, sight } = state.getState()
  const former = { position: rig.position.toArray(), target: rig.target.toArray() }
  follow(undefined)
  // The cut-away helped to aim under the roof. From inside, the roof belongs to the picture.
  see(editor, { cutHeight: undefined })
  state.setState({ isOrthographic: false })
  rig.controls.enabled = false
  viewport.canvas.style.touchAction = 'none'

  const walk = new Walk(world, feet, rig.controls.azimuthAngle)
  let shown = ''
  let lastMs: number | undefined
  let frame = requestAnimationFrame(advance)

  function advance(nowMs: number) {
    walk.advance(controls.take(), Math.min((nowMs - (lastMs ?? nowMs)) / 1000, LONGEST_FRAME_S))
    lastMs = nowMs
    if (walk.isLost) {
      toast({ tone: 'info', text: 'You fell out of the level.' })
      return end('return')
    }
    // Asked for ahead of the viewport's frame, so that the picture is of this step and not of the one before.
    frame = requestAnimationFrame(advance)
    const { viewpoint, eyeHeight } = walk
    if (shown === JSON.stringify(viewpoint)) return
    shown = JSON.stringify(viewpoint)
    if (eyeHeight !== state.getState().eyeHeight) state.setState({ eyeHeight })
    rig.moveTo(viewpoint, 'jump')
  }

  const subscriptions = [
    following.subscribe(({ target }) => target && end('stay')),
    state.subscribe((now) => now.isOrthographic && end('stay')),
    // One tool is put away just before another is taken up.
    tools.store.subscribe(() => queueMicrotask(keepTool)),
  ]

  function keepTool() {
    if (walking.getState().session?.walk !== walk) return
    if (tools.isIdle) tools.enter(WALKING_TOOL)
    else if (tools.current !== WALKING_TOOL) freeMouse()
  }

  function end(how: 'return' | 'stay') {
    cancelAnimationFrame(frame)
    for (const unsubscribe of subscriptions) unsubscribe()
    walking.setState({ session: undefined })
    freeMouse()
    controls.releaseAll()
    if (tools.current === WALKING_TOOL) tools.rest()
    rig.controls.enabled = true
    state.setState({ eyeHeight: undefined })
    see(editor, { cutHeight: state.getState().sight.cutHeight ?? sight.cutHeight })
    if (how === 'stay') return 'camera' in (following.getState().target ?? {}) || rig.dropLens()
    rig.moveTo(former, 'jump')
    state.setState({ isOrthographic })
  }

  walking.setState({ session: { walk, end } })
  keepTool()
  viewport.focus()
}
