import {
  Gizmo,
  type GizmoOptions,
  type LogEntry,
  type Pixel,
  type SnapSource,
  screenToRay,
  type Target,
} from '@manyhands/gizmo-core'
import { IDENTITY } from '@manyhands/gizmo-core/math'
import type { EntityId, Failure } from '@manyhands/protocol'
import { lockedBy, shapeOf } from '@manyhands/scene'
import { TOPICS } from '../../kernel/changes.ts'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { unpinnedRoots, whyPinned } from '../../kernel/pins.ts'
import { preferences } from '../../kernel/preferences.ts'
import { heldInSelection, selectedRoots } from '../../kernel/selection.ts'
import { boxOfShape, localBounds, localReach } from '../../render/world/bounds.ts'
import { gizmoSettings } from './gizmo-settings.ts'
import { currentPivot } from './placed-pivot.ts'
import { createSnapSource } from './snap-source.ts'

/** The share of its opacity that the gizmo keeps while it cannot be used. */
const BLOCKED_OPACITY = 0.25

/** The gizmo, kept in step with the selection, the camera and the settings. */
export class SelectionGizmo {
  readonly #editor: Editor
  readonly #gizmo = new Gizmo()
  readonly #snapSource: SnapSource
  #obstacle: Failure | undefined
  #isStale = true

  constructor(editor: Editor) {
    this.#editor = editor
    this.#snapSource = createSnapSource(editor)
    const invalidate = () => {
      this.#isStale = true
      editor.viewport.invalidate()
    }
    editor.changes.subscribe(TOPICS, invalidate)
    gizmoSettings.subscribe(invalidate)
    editor.world.onChange((dragged) => {
      // Someone else's drag moves none of the selection, unless it is in the way or in a prefab.
      const drag = editor.room.dragOf(dragged?.[0] ?? '')
      const isBeside = drag && !drag.parts && !this.#obstacle && editor.room.drags.includes(drag)
      if (!isBeside) invalidate()
    })
  }

  current(): Gizmo {
    const gizmo = this.#gizmo
    gizmo.setView(this.#editor.viewport.view)
    // A drag keeps the targets that it began with, so there is no need to gather them for each of its frames.
    if (gizmo.isDragging || !this.#isStale) return gizmo
    this.#isStale = false
    const ids = canEdit(this.#editor) ? selectedRoots(this.#editor) : []
    const unpinned = ids.length > 0 ? unpinnedRoots(this.#editor) : []
    this.#obstacle = this.#findObstacle(unpinned.length === 0 ? ids[0] : undefined)
    gizmo.setTargets((unpinned.length > 0 ? unpinned : ids).flatMap((id) => this.#targetOf(id) ?? []))
    gizmo.configure(this.#options())
    return gizmo
  }

  /** Why the selection cannot be dragged at present. */
  get obstacle(): Failure | undefined {
    this.current()
    return this.#obstacle
  }

  /** Whether a handle that could be grabbed is drawn within a fingertip of a pixel. */
  hasHandleNear(pixel: Pixel): boolean {
    if (this.obstacle) return false
    const handle = this.current().pick(screenToRay(this.#editor.viewport.view, ...pixel), { pointerType: 'touch' })
    return handle !== null && handle !== 'rotate-free'
  }

  /** A pin is in the way only when there is nothing else to move. */
  #findObstacle(pinned: EntityId | undefined): Failure | undefined {
    const { scene } = this.#editor.room
    const held = heldInSelection(this.#editor)
    if (held) return lockedBy(scene, held.id, held.holder)
    return pinned === undefined ? undefined : whyPinned(this.#editor, pinned)
  }

  #targetOf(id: EntityId): Target | undefined {
    const { room, world } = this.#editor
    const placement = room.scene.value('placements', id)
    if (!placement) return undefined
    const parentMatrix = placement.parent === null ? undefined : world.matrixOf(placement.parent)
    const shape = shapeOf(room.scene, id)
    let bounds: Target['bounds']
    return {
      id,
      parentWorld: [...(parentMatrix?.elements ?? IDENTITY)],
      pose: world.drags.poseOf(id) ?? placement,
      // Measuring walks the whole subtree, and most modes never ask.
      get bounds() {
        bounds ??=
          (shape && gizmoSettings.getState().mode === 'bounds' && boxOfShape(world, id)) || localBounds(world, id)
        return bounds
      },
      hasSize: shape !== undefined,
      reachAlong: (direction) => localReach(world, id, direction),
    }
  }

  #options(): GizmoOptions {
    const { mode, space } = gizmoSettings.getState()
    const chosen = preferences.getState()
    return {
      mode,
      space,
      pivot: currentPivot(this.#editor),
      snap: {
        enabled: chosen.snaps,
        move: chosen.moveStep,
        rotateDeg: chosen.rotateStepDeg,
        scale: chosen.scaleStep,
        moveTo: chosen.snapTo,
        alignToNormal: chosen.alignsToNormal,
      },
      snapSource: this.#snapSource,
      visible: this.#editor.tools.current.showsHandles ?? chosen.showsGizmo,
      sizePx: chosen.gizmoSizePx,
      opacity: chosen.gizmoOpacity * (this.#obstacle ? BLOCKED_OPACITY : 1),
      scaleSpeed: chosen.scaleSpeed,
      debug: chosen.debugsGizmo,
      log: chosen.debugsGizmo ? log : null,
    }
  }
}

const gizmos = new WeakMap<Editor, SelectionGizmo>()

export function gizmoOf(editor: Editor): SelectionGizmo {
  const gizmo = gizmos.get(editor) ?? new SelectionGizmo(editor)
  gizmos.set(editor, gizmo)
  return gizmo
}

const log = (entry: LogEntry) => console.log('gizmo', JSON.stringify(entry))
