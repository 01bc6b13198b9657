import type { EntityId } from '@manyhands/protocol'
import { ChevronRight, Lock } from 'lucide-react'
import { KINDS } from '../editor/kinds.ts'
import { useEditor, useWatch } from '../editor/use-editor.ts'
import { selectByClick } from '../selection/selection.ts'
import { frame } from '../viewport/framing.ts'
import type { Row, TreeRows } from './tree-rows.ts'

export const ROW_PX = 26
const INDENT_PX = 14

export const rowElementId = (id: EntityId) => `entity-${id}`

export function OutlinerRow({ row: { id, level, isOpen }, topPx, tree }: { row: Row; topPx: number; tree: TreeRows }) {
  const editor = useEditor()
  const { name, kind, isSelected, holder } = useWatch(({ room, state }) => ({
    name: room.scene.value('names', id),
    kind: room.scene.value('contents', id)?.kind ?? 'group',
    isSelected: state.getState().selection.has(id),
    holder: room.blocker(id),
  }))
  const { icon: Icon, title } = KINDS[kind]
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the tree keeps the focus, and takes the keys
    <div
      id={rowElementId(id)}
      className="outliner-row row"
      role="treeitem"
      aria-level={level}
      aria-expanded={isOpen}
      aria-selected={isSelected}
      style={{ top: topPx, height: ROW_PX, paddingLeft: `min(${(level - 1) * INDENT_PX}px, 50%)` }}
      onClick={(event) => selectByClick(editor, id, event)}
      onDoubleClick={() => frame(editor, [id])}
    >
      <span
        className="fold"
        aria-hidden
        onDoubleClick={(event) => event.stopPropagation()}
        onClick={(event) => {
          if (isOpen === undefined) return
          event.stopPropagation()
          tree.setOpen(id, !isOpen)
        }}
      >
        {isOpen !== undefined && <ChevronRight />}
      </span>
      <Icon className="muted" />
      <span className={name ? 'grow truncated' : 'grow truncated muted'}>{name || title}</span>
      {holder && <Lock role="img" aria-label={`Held by ${holder.name}`} color={holder.color} />}
    </div>
  )
}
