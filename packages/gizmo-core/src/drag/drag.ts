import { HANDLES, type Handle } from '../handles.ts'
import { ROLES } from '../roles.ts'
import type { Settings } from '../settings.ts'
import type { DragCue, Pixel } from '../types.ts'
import { boundsMotion } from './bounds.ts'
import { Gearing } from './gearing.ts'
import type { Grab } from './grab.ts'
import type { Motion, Outcome } from './motion.ts'
import { moveMotion } from './move.ts'
import { ringMotion, trackballMotion } from './rotate.ts'
import { scaleMotion } from './scale.ts'
import { hasAmount, typeInto } from './typed-amount.ts'

/** A `PointerEvent` or a `KeyboardEvent` fits. */
export interface Modifiers {
  /** Inverts snapping. */
  ctrlKey?: boolean
  /** Slows the drag tenfold. */
  shiftKey?: boolean
}

const PRECISE_RATIO = 0.1
/** A click wobbles by about this much. */
const CLICK_SLOP_PX = 2

/** One drag: a grab, and what the pointer and the keys have done since. */
export class Drag {
  readonly grab: Grab
  readonly #pressed: Handle
  #motion: Motion
  #gearing = new Gearing()
  #pointer: Pixel
  #hasLeftGrab = false
  #isCtrlDown = false
  #isShiftDown = false
  #typedText = ''
  #outcome: Outcome

  constructor(handle: Handle, grab: Grab) {
    this.grab = grab
    this.#pressed = handle
    this.#motion = motionOf(handle, grab)
    this.#pointer = grab.pixel
    this.#outcome = this.resolve(grab.settings)
  }

  get cue(): DragCue {
    return this.#motion.cue
  }

  get typedText(): string {
    return this.#typedText
  }

  /** As of the last `resolve`. */
  get outcome(): Outcome {
    return this.#outcome
  }

  moveTo(pixel: Pixel): void {
    const { pixel: start } = this.grab
    const travelPx = Math.abs(pixel[0] - start[0]) + Math.abs(pixel[1] - start[1])
    this.#hasLeftGrab ||= travelPx > CLICK_SLOP_PX
    // The trip through a ray and back leaves rounding, which would turn a press without motion into an edit.
    this.#pointer = travelPx < 1e-6 ? start : pixel
    this.#gearing.feed(this.#motion.read(this.#pointer))
  }

  setModifiers({ ctrlKey = false, shiftKey = false }: Modifiers): void {
    this.#isCtrlDown = ctrlKey
    this.#isShiftDown = shiftKey
    this.#gearing.shiftTo(shiftKey ? PRECISE_RATIO : 1)
  }

  /** Whether the key means something to a drag. */
  pressKey(key: string): boolean {
    // Ctrl with a letter is a shortcut. With a sign it may be AltGr, as Windows reports it.
    const text = this.#isCtrlDown && /^[a-z]$/i.test(key) ? undefined : typeInto(this.#typedText, key)
    if (text !== undefined) this.#typedText = text
    const asked = constrainedBy(key, this.#pressed, this.#isShiftDown)
    // The same key again goes back to the handle that was pressed.
    if (asked) this.#switchTo(asked === this.cue.handle ? this.#pressed : asked)
    return text !== undefined || asked !== undefined
  }

  /** Snapping is the one setting that applies mid-drag, so it is passed in afresh. */
  resolve({ snap, snapSource }: Settings): Outcome {
    const typed = hasAmount(this.#typedText) ? this.#motion.readTyped(this.#typedText) : undefined
    if (typed && !typed.ok) {
      const { action } = ROLES[this.cue.handle]
      this.#outcome = { delta: {}, amount: action === 'move' || action === 'rotate' ? 0 : 1, problem: typed.reason }
    } else {
      const pointer = this.#hasLeftGrab ? this.#pointer : undefined
      const intent = { typed: typed?.amount, snap, snapSource, invertsSnap: this.#isCtrlDown, pointer }
      this.#outcome = this.#motion.resolve(this.#gearing.output, intent)
    }
    return this.#outcome
  }

  /** Carries on as if `handle` had been the one under the grabbed pixel. */
  #switchTo(handle: Handle): void {
    if (handle === this.cue.handle) return
    this.#motion = motionOf(handle, this.grab)
    this.#gearing = new Gearing()
    this.moveTo(this.#pointer)
    this.#gearing.shiftTo(this.#isShiftDown ? PRECISE_RATIO : 1)
  }
}

/** The handle that X, Y or Z asks for: that axis, or the plane across it. Undefined for any other key. */
function constrainedBy(key: string, held: Handle, wantsPlane: boolean): Handle | undefined {
  const axis = ['x', 'y', 'z'].indexOf(key.toLowerCase())
  const { action } = ROLES[held]
  if (action === 'bounds') return undefined
  const form = wantsPlane && action !== 'rotate' ? 'plane' : 'axis'
  return HANDLES.find((handle) => {
    const role = ROLES[handle]
    return role.action === action && role.form === form && role.axis === axis
  })
}

function motionOf(handle: Handle, grab: Grab): Motion {
  switch (ROLES[handle].action) {
    case 'move':
      return moveMotion(handle, grab)
    case 'rotate':
      return handle === 'rotate-free' ? trackballMotion(handle, grab) : ringMotion(handle, grab)
    case 'scale':
      return scaleMotion(handle, grab)
    case 'bounds':
      return boundsMotion(handle, grab)
  }
}
