import type { Quat } from '@manyhands/gizmo-core'
import { type Content, type EntityId, LIGHT_TYPES, SHAPE_KINDS } from '@manyhands/protocol'
import { add, type Command, isHole, type NewEntity, reparent } from '@manyhands/scene'
import type { LucideIcon } from 'lucide-react'
import { Euler, Quaternion, Vector3 } from 'three'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { isInView, reveal } from '../../kernel/framing.ts'
import { KINDS, LIGHT_KINDS } from '../../kernel/kinds.ts'
import { restructure } from '../../kernel/restructure.tsx'
import { activeEntity, enteredContainer, select } from '../../kernel/selection.ts'
import { spotInView } from '../../kernel/spots.ts'
import { freeParent } from '../../kernel/tree-edits.ts'
import { rayOfMenu } from '../menus/open-menu.ts'

interface Addition {
  id: string
  title: string
  icon: LucideIcon
  content: Content
  /** How far its origin is above what it stands on. */
  height: number
  rotation?(editor: Editor): Quat
}

/** Lifts a plane clear of what it lies on, with which it would flicker. */
const PLANE_LIFT = 0.01
const EYE_HEIGHT = 1.6
/** In camera distances. Any higher over the middle of the view, and a new light would be out of it. */
const HIGHEST_SEEN = 0.25

const aimed = (pitchRad: number, headingRad: number) =>
  new Quaternion().setFromEuler(new Euler(pitchRad, headingRad, 0, 'YXZ')).toArray()

const LIGHT_POSES = {
  point: { height: 2 },
  spot: { height: 3, rotation: () => aimed(-Math.PI / 2, 0) },
  directional: { height: 3, rotation: () => aimed(-Math.PI / 4, Math.PI / 4) },
}

const ADDITIONS: Addition[] = [
  // A prism is drawn, as a floor.
  ...SHAPE_KINDS.filter((kind) => kind !== 'prism').map((kind) => ({
    id: kind,
    ...KINDS[kind],
    content: { kind },
    height: kind === 'plane' ? PLANE_LIFT : 0.5,
  })),
  { id: 'group', ...KINDS.group, content: { kind: 'group' }, height: 0 },
  ...LIGHT_TYPES.map((type) => ({
    id: `${type}-light`,
    ...LIGHT_KINDS[type],
    ...LIGHT_POSES[type],
    content: { kind: 'light', type } as const,
  })),
  {
    id: 'camera',
    ...KINDS.camera,
    content: { kind: 'camera' },
    height: EYE_HEIGHT,
    rotation: ({ viewport }) => aimed(0, viewport.rig.controls.azimuthAngle),
  },
]

export function installAdding(editor: Editor) {
  for (const addition of ADDITIONS) {
    const { id, title, icon } = addition
    editor.commands.add({
      id: `add.${id}`,
      title,
      icon,
      isEnabled: () => canEdit(editor),
      run: () => addInView(editor, addition),
    })
  }
}

/** It goes on or over whatever was right-clicked or is in the middle of the view, inside the entered group. */
export function addInView(
  editor: Editor,
  { title, content, height, rotation }: Omit<Addition, 'id' | 'icon'>,
  adding = add,
) {
  const [x, y, z] = spotInView(editor, rayOfMenu())
  const hovers = content.kind === 'light' || content.kind === 'camera'
  const lift = hovers ? Math.min(height, Math.ceil(editor.viewport.rig.distance * HIGHEST_SEEN * 10) / 10) : height
  const parent = parentForNew(editor)
  const name = freshName(editor, title, parent)
  const entity: NewEntity = { name, content, position: [x, y + lift, z], rotation: rotation?.(editor) }
  restructure(editor, inside(parent, adding(entity)), (ids) => {
    select(editor, ids)
    if (!isInView(editor, new Vector3(x, y, z))) reveal(editor, ids)
  })
}

/** The entered group. Selecting a doorway does not count as going into the group of its wall. */
export function parentForNew(editor: Editor) {
  const { scene } = editor.room
  return isHole(scene, activeEntity(editor) ?? '') ? null : freeParent(scene, enteredContainer(editor))
}

/** What a command adds has its pose in the world, whatever its parent's. */
export const inside = (parent: EntityId | null, adding: Command): Command => ({
  label: adding.label,
  apply(draft) {
    const added = adding.apply(draft)
    return added.ok && parent !== null ? reparent(added.ids, parent).apply(draft) : added
  },
})

/** `Box`, then `Box 2`, and so on. */
export function freshName({ room: { scene } }: Editor, stem: string, parent: EntityId | null): string {
  const taken = new Set(scene.childrenOf(parent).map((id) => scene.value('names', id)))
  let name = stem
  for (let count = 2; taken.has(name); count++) name = `${stem} ${count}`
  return name
}
