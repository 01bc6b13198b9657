import type { Grab } from '@manyhands/sdk'
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, ChevronsDown, ChevronsUp } from 'lucide-react'
import { type Camera, Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { canEditSelection, report } from '../../kernel/edits.ts'
import { movableRoots } from '../../kernel/pins.ts'
import { preferences } from '../../kernel/preferences.ts'

const FINE_STEP_M = 0.1
const WITH_SHIFT = 10
const UP = new Vector3(0, 1, 0)

/** The world axis nearest to a direction on the ground. */
const nearestAxis = ({ x, z }: Vector3) =>
  Math.abs(x) > Math.abs(z) ? new Vector3(Math.sign(x), 0, 0) : new Vector3(0, 0, Math.sign(z))

const rightOf = ({ matrixWorld }: Camera) => nearestAxis(new Vector3().setFromMatrixColumn(matrixWorld, 0))

/** Away along the ground, but for a level view, in which that could not be seen. */
const aheadOf = (camera: Camera) =>
  Math.abs(camera.getWorldDirection(new Vector3()).y) < 0.01 ? UP.clone() : UP.clone().cross(rightOf(camera))

const NUDGES = [
  { way: 'left', key: 'ArrowLeft', icon: ArrowLeft, axis: rightOf, sign: -1 },
  { way: 'right', key: 'ArrowRight', icon: ArrowRight, axis: rightOf, sign: 1 },
  { way: 'away', key: 'ArrowUp', icon: ArrowUp, axis: aheadOf, sign: 1 },
  { way: 'closer', key: 'ArrowDown', icon: ArrowDown, axis: aheadOf, sign: -1 },
  { way: 'up', key: 'PageUp', icon: ChevronsUp, axis: () => UP, sign: 1 },
  { way: 'down', key: 'PageDown', icon: ChevronsDown, axis: () => UP, sign: -1 },
]

/** A key that is held down is one drag, which others see, and one undo step. */
export function installNudging(editor: Editor) {
  const { commands, room, viewport } = editor
  let heldKey: KeyboardEvent | undefined
  let drag: { grab: Grab; travel: Vector3 } | undefined

  function finish() {
    heldKey = undefined
    drag?.grab.commit()
    drag = undefined
  }

  function begin() {
    const ids = movableRoots(editor)
    if (ids.length === 0) return undefined
    const grab = room.grab(ids)
    // A refusal that comes after the commit is told by the room, with an offer to try again.
    grab.ended.then((result) => drag?.grab === grab && report(result))
    return { grab, travel: new Vector3() }
  }

  function nudge(direction: Vector3, sign: number) {
    const { snaps, moveStep } = preferences.getState()
    const step = (snaps ? moveStep : FINE_STEP_M) * (heldKey?.shiftKey ? WITH_SHIFT : 1)
    drag ??= begin()
    drag?.grab.move({ translation: drag.travel.addScaledVector(direction, sign * step).toArray() })
    if (!heldKey) finish()
  }

  for (const { way, key, icon, axis, sign } of NUDGES) {
    commands.add({
      id: `nudge.${way}`,
      title: `Nudge ${way}`,
      icon,
      keys: [key, `Shift+${key}`],
      repeats: true,
      isEnabled: () => canEditSelection(editor),
      run: () => nudge(axis(viewport.rig.camera), sign),
    })
  }

  const onKeyDown = (event: KeyboardEvent) => {
    if (NUDGES.some(({ key }) => key === event.key)) heldKey = event
    else if (event.key !== 'Shift') finish()
  }
  addEventListener('keydown', onKeyDown, { capture: true })
  for (const type of ['keyup', 'pointerdown', 'blur']) addEventListener(type, finish, { capture: type !== 'blur' })
}
