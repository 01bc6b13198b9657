import type { Quat } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import { applyScale, describe, inTurn, isSheared, stretchersOf, update, worldMatrix } from '@manyhands/scene'
import { Scaling } from 'lucide-react'
import { shallow } from 'zustand/shallow'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { restructure } from '../../kernel/restructure.tsx'
import { toast } from '../../ui/toasts.ts'

/** Says why a turn has skewed something, by whatever means it was turned, and offers the cure. */
export function installSkewing(editor: Editor) {
  const { commands, room, state } = editor
  const { scene } = room
  const isGroup = (id: EntityId) => scene.value('contents', id)?.kind === 'group'
  const rotationOf = (id: EntityId) => scene.value('placements', id)?.rotation
  const isSkewed = (id: EntityId) => isSheared(worldMatrix(scene, id))
  const scaledGroups = () =>
    [...state.getState().selection].filter(
      (id) => isGroup(id) && scene.value('placements', id)?.scale.some((by) => Math.abs(by) !== 1),
    )

  /** Each selected entity's rotation as it was last seen, and from before it began to skew. */
  let turns = new Map<EntityId, { latest?: Quat; unskewed?: Quat }>()
  let dismiss = () => {}

  state.subscribe(({ selection }, before) => {
    if (selection === before.selection) return
    turns = new Map(
      [...selection].map((id) => [id, turns.get(id) ?? { latest: rotationOf(id), unskewed: rotationOf(id) }]),
    )
  })

  scene.onChange(({ placements }, { isPending, isPreview }) => {
    if (isPreview) return
    const skewed = []
    for (const id of placements) {
      const turn = turns.get(id)
      if (!turn || shallow(turn.latest, rotationOf(id))) continue
      turn.latest = rotationOf(id)
      if (isSkewed(id)) skewed.push({ id, from: turn.unskewed })
      else {
        turn.unskewed = turn.latest
        dismiss()
      }
    }
    if (isPending) explain(skewed)
  })

  function explain(skewed: { id: EntityId; from?: Quat }[]) {
    const stretchers = [...new Set(skewed.flatMap(({ id }) => stretchersOf(scene, scene.get(id)?.parent ?? null)))]
    const [[first], [cause]] = [skewed, stretchers]
    if (!first || cause === undefined) return
    // Turned back for the scale to move in, each gets the shape that it had before the turn.
    const cure = () =>
      inTurn('Apply scale', [
        ...skewed.map(({ id, from }) => update(id, { rotation: from })),
        applyScale(stretchers),
        ...skewed.map(({ id }) => update(id, { rotation: rotationOf(id) })),
      ])
    const action = { label: 'Move scale into members', run: () => restructure(editor, cure()) }
    const why = `${describe(scene, first.id)} skews as it turns, because ${describe(scene, cause, 'its parent')} is scaled unevenly.`
    dismiss()
    dismiss = stretchers.every(isGroup)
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
