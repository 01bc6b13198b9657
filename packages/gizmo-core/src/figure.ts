import type { Drag } from './drag/drag.ts'
import { boxMark, type Drawing, handleMark, type Mark } from './draw/drawing.ts'
import { dragFeedback } from './draw/feedback.ts'
import { pickAreaMark } from './draw/pick-areas.ts'
import type { Handle } from './handles.ts'
import { layOut } from './layout/layout.ts'
import type { Part } from './layout/part.ts'
import type { Placement } from './layout/placement.ts'
import { sameValues } from './math/same-values.ts'
import { Picker } from './pick/picker.ts'
import type { Settings } from './settings.ts'
import type { Camera } from './view/camera.ts'

/** The gizmo as it is on screen. Picking and drawing read the same parts. */
export class Figure {
  readonly camera: Camera
  readonly placement: Placement
  readonly #settings: Settings
  readonly #parts: Part[]
  readonly #guides: Mark[]
  #picker: Picker | undefined

  constructor(camera: Camera, placement: Placement, settings: Settings, drag?: Drag) {
    this.camera = camera
    this.placement = placement
    this.#settings = settings
    const { box } = placement
    const { parts, guides } = drag
      ? dragFeedback(camera, { ...drag.outcome, cue: drag.cue, mode: drag.grab.settings.mode, box }, settings)
      : { parts: layOut(camera, placement, settings), guides: box ? [boxMark(box, settings.colors)] : [] }
    this.#parts = parts
    this.#guides = guides
  }

  /** Made on first use: while the camera moves, most figures are drawn once and never picked. */
  get picker(): Picker {
    this.#picker ??= new Picker(this.camera, this.#parts)
    return this.#picker
  }

  shows(handle: Handle): boolean {
    return this.#parts.some((part) => part.handle === handle)
  }

  isFor(camera: Camera, placement: Placement, settings: Settings): boolean {
    return camera === this.camera && settings === this.#settings && sameValues(placement, this.placement)
  }

  draw(lit: Handle | null, pickRadiusPx: number): Drawing {
    const { colors, opacity, debug } = this.#settings
    const areas = debug ? this.#parts.map((part) => pickAreaMark(this.camera, part, pickRadiusPx, colors)) : []
    const handles = this.#parts.map((part) => handleMark(part, colors, part.handle === lit))
    return { camera: this.camera, marks: [...areas, ...this.#guides, ...handles], opacity }
  }
}
