import { SHAPE_KINDS, type ShapeKind } from '@manyhands/protocol'
import { add } from '@manyhands/scene'
import { canEdit, type Editor } from '../editor/editor.ts'
import { KINDS } from '../editor/kinds.ts'
import { select } from '../selection/selection.ts'
import { report } from '../ui/toasts.ts'
import { spotInView } from './spot.ts'

/** Lifts a plane clear of what it lies on, with which it would flicker. */
const PLANE_LIFT = 0.01

export function installAdding(editor: Editor) {
  for (const kind of SHAPE_KINDS) {
    editor.commands.add({
      id: `add.${kind}`,
      ...KINDS[kind],
      isEnabled: () => canEdit(editor),
      run: () => addShape(editor, kind),
    })
  }
}

/** It stands on whatever is in the middle of the view. */
function addShape(editor: Editor, kind: ShapeKind) {
  const [x, y, z] = spotInView(editor)
  const name = freshName(editor, KINDS[kind].title)
  const result = editor.room.run(
    add({ name, content: { kind }, position: [x, y + (kind === 'plane' ? PLANE_LIFT : 0.5), z] }),
  )
  if (report(result)) select(editor, result.ids)
}

/** `Box`, then `Box 2`, and so on. */
function freshName({ room: { scene } }: Editor, stem: string): string {
  const taken = new Set(scene.childrenOf(null).map((id) => scene.value('names', id)))
  let name = stem
  for (let count = 2; taken.has(name); count++) name = `${stem} ${count}`
  return name
}
