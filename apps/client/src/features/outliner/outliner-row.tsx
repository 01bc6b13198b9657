import { type EntityId, LIMITS } from '@manyhands/protocol'
import { isHole, linkOf, update } from '@manyhands/scene'
import { ChevronRight } from 'lucide-react'
import { type MouseEvent, memo } from 'react'
import { useStore } from 'zustand'
import { canEdit } from '../../kernel/editor.ts'
import { reasonOf, runEdit } from '../../kernel/edits.ts'
import { frame } from '../../kernel/framing.ts'
import { HOLE, KINDS } from '../../kernel/kinds.ts'
import { MARKER_FACES } from '../../kernel/marker-icons.tsx'
import { selectByClick } from '../../kernel/selection.ts'
import { isHidden } from '../../kernel/sight.ts'
import { useEditor, useWatch } from '../../kernel/use-editor.ts'
import { markerOf, USUAL_MARKER } from '../../render/world/markers.ts'
import { Entry } from '../../ui/entry.tsx'
import { rename } from './entity-commands.ts'
import { indentOf, outlineOf, ROW_PX, rowElementId } from './outline.ts'
import { PrefabMarks } from './prefab-mark.tsx'
import { FlagButton, PeopleMarks } from './row-marks.tsx'
import type { Row } from './tree-rows.ts'

export const OutlinerRow = memo(({ id, level, isOpen, isContext, topPx }: Row & { topPx: number }) => {
  const editor = useEditor()
  const outline = outlineOf(editor)
  const isCursor = useStore(outline.store, ({ cursor }) => cursor === id)
  const isRenaming = useStore(outline.store, ({ renaming }) => renaming === id)
  const { name, kind, isCutOut, isMember, isSelected, isUnseen } = useWatch(
    ['state', 'scene'],
    ({ room: { scene }, state }) => ({
      name: scene.value('names', id) ?? '',
      kind: scene.value('contents', id)?.kind ?? 'group',
      isCutOut: isHole(scene, id),
      isMember: linkOf(scene, id) !== undefined,
      isSelected: state.getState().selection.has(id),
      isUnseen: isHidden(editor, id),
    }),
  )
  const { marker, color } = useWatch(['scene'], ({ room: { scene } }) => {
    const { icon, model, color } = markerOf(scene, id) ?? {}
    return { marker: icon ?? (model ? USUAL_MARKER.icon : undefined), color }
  })
  const { title, icon } = isCutOut ? HOLE : KINDS[kind]
  const Icon = marker ? MARKER_FACES[marker] : icon

  function onClick(event: MouseEvent) {
    if (isRenaming) return
    if (event.shiftKey && !editor.tools.current.onChoose)
      outline.selectUpTo(id, event.ctrlKey || event.metaKey ? 'keep' : 'replace')
    else selectByClick(editor, id, event)
  }

  function onDoubleClick({ target }: MouseEvent) {
    if (isRenaming) return
    if (canEdit(editor) && (target as Element).matches('.row-name')) rename(editor, id)
    else frame(editor, [id])
  }

  function onFold(event: MouseEvent) {
    if (isOpen === undefined) return
    event.stopPropagation()
    outline.tree.setOpen(id, !isOpen, event.altKey ? 'all inside' : 'itself')
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the tree keeps the focus, and takes the keys
    <div
      id={rowElementId(id)}
      className="outliner-row row"
      role="treeitem"
      aria-level={level}
      aria-expanded={isOpen}
      aria-selected={isSelected}
      data-entity={id}
      data-member={isMember}
      data-cursor={isCursor}
      data-faint={isUnseen || isContext || !name}
      style={{ top: topPx, height: ROW_PX, paddingLeft: indentOf(level) }}
      onClick={onClick}
      onDoubleClick={onDoubleClick}
    >
      <span className="fold" aria-hidden onDoubleClick={(event) => event.stopPropagation()} onClick={onFold}>
        {isOpen !== undefined && <ChevronRight />}
      </span>
      <Icon className="row-kind" color={marker && color} />
      {isRenaming ? (
        <NameEntry id={id} name={name} />
      ) : (
        <>
          <span className="row-name grow truncated">{name || title}</span>
          <PrefabMarks id={id} />
          <PeopleMarks id={id} isFolded={isOpen === false} />
          <FlagButton id={id} flag="pinned" />
          <FlagButton id={id} flag="hidden" />
        </>
      )}
    </div>
  )
})

function NameEntry({ id, name }: { id: EntityId; name: string }) {
  const editor = useEditor()
  function onDone(by: 'key' | 'leaving') {
    if (by === 'key') document.getElementById(rowElementId(id))?.closest<HTMLElement>('[role="tree"]')?.focus()
    outlineOf(editor).store.setState({ renaming: undefined })
  }
  return (
    <Entry
      className="grow"
      label="New name"
      value={name}
      maxLength={LIMITS.entityNameLength}
      takesFocus
      onEnter={(text) => reasonOf(runEdit(editor, update(id, { name: text.trim() })))}
      onDone={onDone}
    />
  )
}
