import { type Command, group, reparent, ungroup } from '@manyhands/scene'
import { CopyPlus, Group, Link, Ungroup, Unlink } from 'lucide-react'
import { duplicateSelection } from '../../kernel/duplicating.ts'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { canEditSelection } from '../../kernel/edits.ts'
import { isPinned, warnPinned } from '../../kernel/pins.ts'
import { restructure } from '../../kernel/restructure.tsx'
import { select, selectedRoots } from '../../kernel/selection.ts'
import { ownBounds } from '../../render/world/bounds.ts'

/** The edits that move nothing. A pinned group cannot be ungrouped, because that deletes it. */
export function installStructuring(editor: Editor) {
  const { commands, room, state, world } = editor
  const { scene } = room
  const selected = () => [...state.getState().selection]
  const isEnabled = () => canEditSelection(editor)
  const runAndSelect = (edit: Command) => restructure(editor, edit, (ids) => select(editor, ids))

  commands.add(
    {
      id: 'edit.duplicate',
      title: 'Duplicate',
      icon: CopyPlus,
      keys: ['Mod+D'],
      isEnabled,
      run: () => duplicateSelection(editor),
    },
    {
      id: 'entity.group',
      title: 'Group',
      icon: Group,
      keys: ['Mod+G'],
      isEnabled,
      run: () => runAndSelect(group(selectedRoots(editor), { boundsOf: (id) => ownBounds(world, id) })),
    },
    {
      id: 'entity.ungroup',
      title: 'Ungroup',
      icon: Ungroup,
      keys: ['Mod+Shift+G'],
      isEnabled: () => canEdit(editor) && selected().some((id) => scene.value('contents', id)?.kind === 'group'),
      run() {
        const groups = selected().filter((id) => scene.value('contents', id)?.kind === 'group')
        const pinned = groups.find((id) => isPinned(editor, id))
        const free = groups.filter((id) => !isPinned(editor, id))
        if (pinned !== undefined) warnPinned(editor, pinned)
        if (free.length > 0) runAndSelect(ungroup(free))
      },
    },
    {
      id: 'arrange.parent',
      title: 'Parent to the last selected',
      icon: Link,
      keys: ['Shift+P'],
      isEnabled: () => canEditSelection(editor, 2),
      run: () => runAndSelect(reparent(selected().slice(0, -1), selected().at(-1) ?? null)),
    },
    {
      id: 'arrange.unparent',
      title: 'Move to the top of the tree',
      icon: Unlink,
      isEnabled: () => canEdit(editor) && selected().some((id) => scene.value('placements', id)?.parent),
      run: () => runAndSelect(reparent(selected(), null)),
    },
  )
}
