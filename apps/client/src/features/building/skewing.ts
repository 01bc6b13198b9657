import type { Delta, Pose, Quat } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import {
  applyScale,
  type Command,
  describe,
  draftOf,
  inTurn,
  isSheared,
  stretchersOf,
  transform,
  update,
  worldMatrix,
} from '@manyhands/scene'
import { Scaling } from 'lucide-react'
import { shallow } from 'zustand/shallow'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { restructure } from '../../kernel/restructure.tsx'
import { unstretch } from '../../kernel/tree-edits.ts'
import { toast } from '../../ui/toasts.ts'

/** How a selected entity has been turned. */
interface Turns {
  latest: Quat | undefined
  /** From before it began to skew, and the turns since. */
  unskewed: Quat | undefined
  since: Command[]
  /** The last drag of the gizmo that had it. */
  drag?: { delta: Delta; poseOf(id: EntityId): Pose | undefined }
}

/** The gizmo turns in the world, which under an uneven scale is not by the angle that the pose then shows. */
function latestTurn(id: EntityId, { latest, drag }: Turns): Command {
  const rotation = drag && 'rotation' in drag.delta && shallow(drag.poseOf(id)?.rotation, latest) && drag.delta.rotation
  return rotation ? transform(id, { rotation }) : update(id, { rotation: latest })
}

/** Says why a turn has skewed something, by whatever means it was turned, and offers the cure. */
export function installSkewing(editor: Editor) {
  const { commands, room, state, tools } = editor
  const { scene } = room
  const isGroup = (id: EntityId) => scene.value('contents', id)?.kind === 'group'
  const rotationOf = (id: EntityId) => scene.value('placements', id)?.rotation
  const isSkewed = (id: EntityId) => isSheared(worldMatrix(scene, id))
  const scaledGroups = () =>
    [...state.getState().selection].filter(
      (id) => isGroup(id) && scene.value('placements', id)?.scale.some((by) => Math.abs(by) !== 1),
    )

  let turns = new Map<EntityId, Turns>()
  let dismiss = () => {}

  const turnsFromNow = (id: EntityId): Turns => ({ latest: rotationOf(id), unskewed: rotationOf(id), since: [] })
  state.subscribe(({ selection }, before) => {
    if (selection !== before.selection)
      turns = new Map([...selection].map((id) => [id, turns.get(id) ?? turnsFromNow(id)]))
  })
  tools.store.subscribe(({ isDrag }) => {
    if (isDrag) for (const [id, each] of turns) each.drag = room.dragOf(id)
  })

  scene.onChange(({ placements }, { isPending, isPreview }) => {
    if (isPreview) return
    const skewed = []
    for (const id of placements) {
      const known = turns.get(id)
      if (!known || shallow(known.latest, rotationOf(id))) continue
      if (isSkewed(id)) {
        known.latest = rotationOf(id)
        known.since.push(latestTurn(id, known))
        skewed.push({ id, ...known })
      } else {
        turns.set(id, turnsFromNow(id))
        dismiss()
      }
    }
    if (isPending) explain(skewed)
  })

  function explain(skewed: (Turns & { id: EntityId })[]) {
    const stretchers = [...new Set(skewed.flatMap(({ id }) => stretchersOf(scene, scene.get(id)?.parent ?? null)))]
    const [[first], [cause]] = [skewed, stretchers]
    if (!first || cause === undefined) return
    // Turned back for the scale to move in, each gets the shape that it had before, and is then turned again.
    const cure = inTurn('Apply scale', [
      ...skewed.map(({ id, unskewed }) => update(id, { rotation: unskewed })),
      unstretch(scene, stretchers),
      ...skewed.flatMap(({ since }) => since),
    ])
    const action = {
      label: isGroup(cause) ? 'Move scale into members' : 'Turn scale into size',
      run: () => restructure(editor, cure),
    }
    const why = `${describe(scene, first.id)} skews as it turns, because ${describe(scene, cause, 'its parent')} is scaled unevenly.`
    dismiss()
    const cured = draftOf(scene.withoutPreviews, [])
    const isCure = cure.apply(cured).ok && !skewed.some(({ id }) => isSheared(worldMatrix(cured, id)))
    dismiss = isCure
      ? toast({ tone: 'info', text: why, action })
      : toast({ tone: 'info', text: `${why} To keep its shape, undo, and move it out before you turn it.` })
  }

  commands.add({
    id: 'arrange.apply-scale',
    title: 'Move the group’s scale into its members',
    icon: Scaling,
    isEnabled: () => canEdit(editor) && scaledGroups().length > 0,
    run: () => restructure(editor, applyScale(scaledGroups())),
  })
}
