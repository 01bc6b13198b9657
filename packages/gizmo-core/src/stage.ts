import type { Drag } from './drag/drag.ts'
import { Figure } from './figure.ts'
import { place } from './layout/placement.ts'
import { isFiniteMatrix } from './math/mat4.ts'
import { isFinitePose } from './math/pose.ts'
import { DEFAULT_SETTINGS, type GizmoOptions, type Settings, withOptions } from './settings.ts'
import type { Target, View } from './types.ts'
import { type Camera, cameraOf } from './view/camera.ts'

/**
 * What the host last said, and the figure that follows from it. Hosts repeat themselves on every frame, so the
 * setters only take note, and the figure is laid out again only when something that it depends on really differs.
 */
export class Stage {
  #settings = DEFAULT_SETTINGS
  #camera: Camera | undefined
  #targets: readonly Target[] = []
  #figure: Figure | undefined
  #isStale = false

  get settings(): Settings {
    return this.#settings
  }

  get camera(): Camera | undefined {
    return this.#camera
  }

  get targets(): readonly Target[] {
    return this.#targets
  }

  configure(options: GizmoOptions): void {
    this.#settings = withOptions(this.#settings, options)
    this.#isStale = true
  }

  setView(view: View): void {
    const camera = cameraOf(view, this.#camera)
    this.#isStale ||= camera !== this.#camera
    this.#camera = camera
  }

  setTargets(targets: readonly Target[]): void {
    this.#targets = targets.filter(({ pose, parentWorld }) => isFinitePose(pose) && isFiniteMatrix(parentWorld))
    this.#isStale = true
  }

  /** Undefined when there is nothing to show. */
  figure(drag: Drag | undefined): Figure | undefined {
    const camera = this.#camera
    const settings = this.#settings
    if (!camera || !settings.visible) return undefined
    if (drag) return new Figure(camera, drag.grab, settings, drag)
    if (this.#isStale) {
      const placement = place(this.#targets, settings, camera)
      const isCurrent = placement && this.#figure?.isFor(camera, placement, settings)
      if (!isCurrent) this.#figure = placement && new Figure(camera, placement, settings)
      this.#isStale = false
    }
    return this.#figure
  }
}
