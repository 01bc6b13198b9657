import type { EntityId } from '@manyhands/protocol'
import { isAlive, lineage, prefabAt, type Scene, topMost } from '@manyhands/scene'
import type { Editor } from './editor.ts'

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>

/** Those that are not in the scene are left out. */
export function select({ room, state }: Editor, ids: Iterable<EntityId>) {
  const next = [...new Set(ids)].filter((id) => isAlive(room.scene, id))
  const current = [...state.getState().selection]
  const isSame = next.length === current.length && next.every((id, index) => id === current[index])
  if (!isSame) state.setState({ selection: new Set(next) })
}

/** What a click on an entity, or on nothing, does: Shift adds, and Ctrl or Cmd toggles. */
export function selectByClick(editor: Editor, id: EntityId | undefined, { shiftKey, ctrlKey, metaKey }: Modifiers) {
  if (editor.tools.current.onChoose) return editor.tools.current.onChoose(id)
  const toggles = ctrlKey || metaKey || editor.state.getState().addsToSelection
  const next = new Set(shiftKey || toggles ? editor.state.getState().selection : [])
  // Taking it out first puts it last, which makes it the active one.
  if (id !== undefined && !(next.delete(id) && toggles)) next.add(id)
  select(editor, next)
}

/** The last one chosen. */
export const activeEntity = ({ state }: Editor) => [...state.getState().selection].at(-1)

/** The selection without what already goes along with a selected ancestor. */
export const selectedRoots = ({ room, state }: Editor) => topMost(room.scene, state.getState().selection)

/** The first selected entity that someone else's drag keeps me from moving. */
export function heldInSelection({ room, state }: Editor) {
  if (room.drags.length === 0) return undefined
  for (const id of state.getState().selection) {
    const holder = room.blocker(id)
    if (holder) return { id, holder }
  }
  return undefined
}

/**
 * A click on anything inside a group, a model or an instance selects the container. Children of other entities are selected alone.
 */
function isContainer(scene: Scene, id: EntityId) {
  const kind = scene.value('contents', id)?.kind
  return kind === 'group' || kind === 'model' || prefabAt(scene, id) !== undefined
}

const ancestorsOf = (scene: Scene, id: EntityId) => lineage(scene, id).slice(1)

export const containerOf = (scene: Scene, id: EntityId) =>
  ancestorsOf(scene, id).find((each) => isContainer(scene, each))

/** What a click on an entity could mean: its containers from the outermost in, then itself. */
export const levelsOf = (scene: Scene, id: EntityId) =>
  lineage(scene, id)
    .filter((each) => each === id || isContainer(scene, each))
    .reverse()

/**
 * Returns a function that maps a clicked entity to its outermost container that the selection is not already inside.
 */
export function atDepthOf({ room: { scene, openedPrefab } }: Editor, selection: Iterable<EntityId>) {
  const opened = openedPrefab === undefined ? [] : lineage(scene, openedPrefab)
  const entered = new Set([...opened, ...[...selection].flatMap((id) => ancestorsOf(scene, id))])
  return (id: EntityId) => levelsOf(scene, id).find((level) => !entered.has(level)) ?? id
}

/** The group or model that the active entity is in. */
export function enteredContainer(editor: Editor): EntityId | null {
  const active = activeEntity(editor)
  return (active === undefined ? undefined : containerOf(editor.room.scene, active)) ?? editor.room.openedPrefab ?? null
}

/** While a prefab is open, the rest of the level takes no clicks. */
export const isInReach = ({ room: { scene, openedPrefab } }: Editor, id: EntityId) =>
  openedPrefab === undefined || lineage(scene, id).includes(openedPrefab)
