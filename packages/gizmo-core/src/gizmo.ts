import { applyDelta } from './delta/apply-delta.ts'
import { Drag, type Modifiers } from './drag/drag.ts'
import { grabAt } from './drag/grab.ts'
import { type Readout, readoutOf, typedReadout } from './drag/readout.ts'
import { type DragUpdate, updateOf } from './drag/update.ts'
import type { Drawing } from './draw/drawing.ts'
import type { Handle } from './handles.ts'
import { copy } from './math/vec3.ts'
import type { GizmoOptions, LogEntry } from './settings.ts'
import { Stage } from './stage.ts'
import type { Pose, Ray, Target, Vec3, View } from './types.ts'
import { pixelOfRay } from './view/project.ts'

/** A `PointerEvent` fits. */
export interface PointerInput extends Modifiers {
  /** `touch` picks with the larger radius. */
  pointerType?: string
}

type State =
  { phase: 'idle'; hovered: Handle | null } | { phase: 'dragging'; drag: Drag; targetsAtGrab: readonly Target[] }

/** How the geometry builders read a gizmo. The package does not export it. */
export const DRAW = Symbol('draw')

/** A transform gizmo: rays in, poses out. `buildSolid` and `buildLines` draw it. */
export class Gizmo {
  readonly #stage = new Stage()
  #state: State = { phase: 'idle', hovered: null }
  #latestPointerType: string | undefined

  /** Takes any subset. Mid-drag, snapping and looks apply at once and the rest waits. Throws for an unusable value. */
  configure(options: GizmoOptions): void {
    this.#stage.configure(options)
  }

  setView(view: View): void {
    this.#stage.setView(view)
  }

  /** The top-most selected things; the last is the active one. Any that is not finite is left out. */
  setTargets(targets: readonly Target[]): void {
    this.#stage.setTargets(targets)
  }

  get isDragging(): boolean {
    return this.#state.phase === 'dragging'
  }

  /** The handle that is held, or else the one that `hover` last found. */
  get handle(): Handle | null {
    if (this.#state.phase === 'dragging') return this.#state.drag.cue.handle
    const { hovered } = this.#state
    // A new mode or selection can take the handle away from under a still pointer.
    return hovered && this.#stage.figure(undefined)?.shows(hovered) ? hovered : null
  }

  /** A CSS cursor to show. */
  get cursor(): 'auto' | 'grab' | 'grabbing' {
    if (this.isDragging) return 'grabbing'
    return this.handle ? 'grab' : 'auto'
  }

  /** Null when idle. While an amount is being typed, the text shows it as typed. */
  get readout(): Readout | null {
    const drag = this.#drag
    if (!drag) return null
    const readout = readoutOf({ cue: drag.cue, ...drag.outcome })
    if (!drag.typedText) return readout
    const { problem, delta } = drag.outcome
    return {
      ...readout,
      text: typedReadout(drag.cue.handle, drag.typedText, delta.resize),
      ...(problem && { problem }),
    }
  }

  /** A world point on the handle's axis, plane or ring where it picks; null if it is hidden. */
  handlePoint(handle: Handle): Vec3 | null {
    const grip = this.#stage.figure(this.#drag)?.picker.gripOf(handle, this.#pickRadiusPx(undefined))
    return grip ? copy(grip) : null
  }

  /** The handle under a ray. It changes nothing. */
  pick(ray: Ray, pointer?: PointerInput): Handle | null {
    const figure = this.#stage.figure(this.#drag)
    const pixel = figure && pixelOfRay(figure.camera, ray, figure.placement.origin)
    return pixel ? figure.picker.pick(pixel, this.#pickRadiusPx(pointer?.pointerType)) : null
  }

  /** Picks, and highlights what it finds. Pass null when the pointer leaves. Mid-drag the held handle stays lit. */
  hover(ray: Ray | null, pointer?: PointerInput): Handle | null {
    if (this.#state.phase === 'idle') {
      this.#latestPointerType = pointer?.pointerType
      this.#state.hovered = ray && this.pick(ray, pointer)
      this.#log('hover', ray)
    }
    return this.handle
  }

  /** Starts dragging the handle under a ray. Null, with nothing changed, for a miss or when a drag is under way. */
  begin(ray: Ray, pointer?: PointerInput): Handle | null {
    if (this.isDragging) return null
    const { targets, settings } = this.#stage
    const figure = this.#stage.figure(undefined)
    const pixel = figure && pixelOfRay(figure.camera, ray, figure.placement.origin)
    const handle = this.pick(ray, pointer)
    if (!pixel || !handle) return null
    const drag = new Drag(handle, grabAt(pixel, figure.camera, figure.placement, targets, settings))
    if (pointer) drag.setModifiers(pointer)
    this.#state = { phase: 'dragging', drag, targetsAtGrab: targets }
    this.#log('begin', ray)
    return handle
  }

  /**
   * Follows the pointer; null when idle. Without a usable ray the pointer counts as still, so pass null after a
   * modifier key or a new snap. Modifiers that are not given stay as they were.
   */
  update(ray: Ray | null, modifiers?: Modifiers): DragUpdate | null {
    const drag = this.#drag
    if (!drag) return null
    if (modifiers) drag.setModifiers(modifiers)
    // The ray is read as a pixel of the current view. The drag casts that pixel through the view that it began with.
    const { camera, settings } = this.#stage
    const pixel = ray && camera && pixelOfRay(camera, ray, drag.grab.origin)
    if (pixel) drag.moveTo(pixel)
    const { delta, amount } = drag.resolve(settings)
    this.#log('update', ray)
    return updateOf(drag.grab.targets, { delta, amount, cue: drag.cue })
  }

  /**
   * Offers a drag a key, named as in `KeyboardEvent.key`: digits, signs, units and `Backspace` type an amount, and
   * X, Y or Z changes the constraint. Null when idle, or for any other key.
   */
  pressKey(key: string, modifiers?: Modifiers): DragUpdate | null {
    if (modifiers) this.#drag?.setModifiers(modifiers)
    return this.#drag?.pressKey(key) ? this.update(null) : null
  }

  /** Ends the drag with the poses of its last update; null when idle. */
  end(): Map<string, Pose> | null {
    return this.#finish('end')
  }

  /** Ends the drag with the poses as they were at the grab; null when idle. */
  cancel(): Map<string, Pose> | null {
    return this.#finish('cancel')
  }

  /** @internal */
  [DRAW](): Drawing | undefined {
    return this.#stage.figure(this.#drag)?.draw(this.handle, this.#pickRadiusPx(this.#latestPointerType))
  }

  get #drag(): Drag | undefined {
    return this.#state.phase === 'dragging' ? this.#state.drag : undefined
  }

  #finish(event: 'end' | 'cancel'): Map<string, Pose> | null {
    if (this.#state.phase === 'idle') return null
    const { drag, targetsAtGrab } = this.#state
    const delta = event === 'end' ? drag.outcome.delta : {}
    // Unless the host has said where its targets are, the gizmo stays where the drag left it.
    if (this.#stage.targets === targetsAtGrab) {
      const poses = applyDelta(drag.grab.targets, delta)
      this.setTargets(drag.grab.targets.map((target) => ({ ...target, pose: poses.get(target.id) ?? target.pose })))
    }
    this.#log(event, null)
    this.#state = { phase: 'idle', hovered: null }
    return applyDelta(drag.grab.targets, delta)
  }

  #pickRadiusPx(pointerType: string | undefined): number {
    const { pickRadiusPx, touchPickRadiusPx } = this.#stage.settings
    return pointerType === 'touch' ? touchPickRadiusPx : pickRadiusPx
  }

  #log(event: LogEntry['event'], ray: Ray | null): void {
    this.#stage.settings.log?.({ event, ray, handle: this.handle, amount: this.#drag?.outcome.amount ?? null })
  }
}
