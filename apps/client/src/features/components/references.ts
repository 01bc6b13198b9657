import { type ComponentField, type EntityId, listOf, type Slot } from '@manyhands/protocol'
import {
  componentTypeNamed,
  describe,
  hasComponent,
  isAlive,
  lineage,
  linksInto,
  modelRootOf,
  type Scene,
  triggerOf,
} from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'
import { frame } from '../../kernel/framing.ts'
import { KINDS } from '../../kernel/kinds.ts'
import type { ToolState } from '../../kernel/pointer-tools.ts'
import { activeEntity, select } from '../../kernel/selection.ts'
import { toast } from '../../ui/toasts.ts'
import { countOf } from '../../ui/wording.ts'
import { anchorOf } from '../markers/places.ts'
import { entityAt } from '../selection/picking.ts'
import { clickTool } from './click-tool.ts'

export const titleOf = (scene: Scene, id: EntityId) =>
  scene.value('names', id) || KINDS[scene.value('contents', id)?.kind ?? 'group'].title

export const titleOfHolder = (scene: Scene, { map, id }: Slot) =>
  map === 'components' ? titleOf(scene, id) : 'The scene'

export const fits = (scene: Scene, { to }: ComponentField, id: EntityId) =>
  to === undefined || hasComponent(scene, id, componentTypeNamed(scene, to)?.id ?? '')

export function goTo(editor: Editor, ids: readonly EntityId[]) {
  select(editor, ids)
  frame(editor, ids, { minRadius: 3 })
}

interface Picking {
  name: string
  field: ComponentField
  isRepeated: boolean
  onPick(id: EntityId): void
}

/** The next entity that is clicked, in the viewport or the tree, is handed over and not selected. */
export function pickingTool(editor: Editor, { name, field, isRepeated, onPick }: Picking): ToolState {
  const { room, tools, world, state } = editor
  const { scene } = room
  const nearestFitting = (id: EntityId) => lineage(scene, id).find((each) => fits(scene, field, each))
  let stopWatching = () => {}

  /** A click on a piece means the whole: a model, a trigger or a path. */
  function meantAt(event: PointerEvent) {
    const id = entityAt(editor, event)
    if (id === undefined || field.to !== undefined) return id && (nearestFitting(id) ?? id)
    const parent = scene.value('placements', id)?.parent
    return parent && hasComponent(scene, parent, 'path')
      ? parent
      : (triggerOf(scene, id) ?? modelRootOf(scene, id) ?? id)
  }

  function choose(clicked: EntityId | undefined) {
    if (clicked === undefined) return
    const id = nearestFitting(clicked)
    if (id === undefined)
      return void toast({ tone: 'problem', text: `${describe(scene, clicked)} has no “${field.to}”.` })
    if (!isRepeated) tools.rest()
    onPick(id)
  }

  return clickTool(editor, {
    name,
    hints: {
      Click: `${field.to ?? 'an entity'} for “${field.name}”, here or in the tree`,
      Esc: isRepeated ? 'done' : 'cancel',
    },
    onChoose: choose,
    onClick: (event) => choose(meantAt(event)),
    aimAt(event) {
      const [id, from] = [meantAt(event), activeEntity(editor)]
      if (id === undefined || !fits(scene, field, id)) return {}
      return {
        from: from === undefined ? undefined : anchorOf(world, from),
        to: anchorOf(world, id),
        text: titleOf(scene, id),
      }
    },
    onEnter() {
      stopWatching = state.subscribe(({ selection }, before) => selection !== before.selection && tools.rest())
    },
    onExit: () => stopWatching(),
  })
}

/** Says so when an edit of mine deletes what is referred to, be it by a key, a cut, an eraser or an undo. */
export function warnOfBrokenReferences(editor: Editor) {
  const { scene } = editor.room
  let warning: { about: EntityId[]; dismiss(): void } | undefined
  scene.onChange(({ trashed }, { isPending, isPreview }) => {
    if (isPreview || trashed.size === 0) return
    if (warning?.about.every((id) => isAlive(scene, id))) warning.dismiss()
    const links = isPending
      ? linksInto(
          scene,
          [...trashed].filter((id) => scene.value('trashed', id)),
        )
      : []
    if (links.length === 0) return
    const about = [...new Set(links.map(({ to }) => to))]
    const referrers = links.flatMap(({ from }) => (from.map === 'components' ? from.id : []))
    const [gone, left] = [about.map((id) => titleOf(scene, id)), links.map(({ from }) => titleOfHolder(scene, from))]
    warning?.dismiss()
    const dismiss = toast({
      tone: 'info',
      text: `Deleting ${listOf(gone)} broke ${countOf(links.length, 'reference')}, from ${listOf(left)}.`,
      action: { label: 'Show', run: () => goTo(editor, referrers) },
    })
    warning = { about, dismiss }
  })
}
