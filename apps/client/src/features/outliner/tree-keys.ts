import { inTurn, reparent } from '@manyhands/scene'
import type { KeyboardEvent } from 'react'
import type { Editor } from '../../kernel/editor.ts'
import { restructure } from '../../kernel/restructure.tsx'
import { select, selectByClick, selectedRoots } from '../../kernel/selection.ts'
import { chordOf } from '../../ui/keys.ts'
import { stepsFrom, type Way } from './drop-place.ts'
import { rename } from './entity-commands.ts'
import { outlineOf, ROW_PX } from './outline.ts'

/** The keys of the ARIA tree pattern, and Alt with the arrows to rearrange. Any other is left for the commands. */
export function onTreeKey(editor: Editor, event: KeyboardEvent<HTMLElement>) {
  if (event.target !== event.currentTarget) return onRenameKey(event)
  const outline = outlineOf(editor)
  const { tree, store } = outline
  tree.catchUp()
  const { cursor, isAfterGap } = store.getState()
  const index = tree.indexOf(cursor)
  const row = tree.rows[index]
  const page = Math.floor(event.currentTarget.clientHeight / ROW_PX) - 1

  if (chordOf(event.nativeEvent) === ' ') {
    const toggle = () => row && selectByClick(editor, row.id, { shiftKey: false, ctrlKey: true, metaKey: false })
    return onSpace(event, toggle)
  }

  function goTo(to: number) {
    const id = tree.rows[Math.min(Math.max(to, 0), tree.rows.length - 1)]?.id
    if (id === undefined) return
    if (event.shiftKey) outline.selectUpTo(id)
    else if (!event.ctrlKey && !event.metaKey) select(editor, [id])
    outline.moveCursor(id)
  }

  function fold() {
    const parent = row && editor.room.scene.value('placements', row.id)?.parent
    if (row?.isOpen) tree.setOpen(row.id, false)
    else if (parent) goTo(tree.indexOf(parent))
  }

  function unfold() {
    if (row?.isOpen === false) tree.setOpen(row.id, true)
    else if (!row || row.isOpen) goTo(index + 1)
  }

  function rearrange(way: Way) {
    const steps = stepsFrom(editor.room.scene, tree.rows, selectedRoots(editor), way)
    const commands = steps.map(({ ids, parent, before }) => reparent(ids, parent, { before }))
    if (commands.length > 0) restructure(editor, inTurn('Rearrange', commands), (ids) => tree.reveal(...ids))
  }

  const destinations: Record<string, number> = {
    ArrowUp: index - 1,
    ArrowDown: isAfterGap ? index : index + 1,
    PageUp: index - page,
    PageDown: index + page,
    Home: 0,
    End: Number.POSITIVE_INFINITY,
  }
  const destination = destinations[event.key]
  const actions: Record<string, () => void> = {
    ArrowLeft: fold,
    ArrowRight: unfold,
    'Shift+ArrowLeft': fold,
    'Shift+ArrowRight': unfold,
    'Alt+ArrowUp': () => rearrange('up'),
    'Alt+ArrowDown': () => rearrange('down'),
    'Alt+ArrowLeft': () => rearrange('out'),
    'Alt+ArrowRight': () => rearrange('in'),
    '*': () => row && tree.setOpen(row.id, true, 'all inside'),
    Enter: () => rename(editor, row?.id),
    F2: () => rename(editor, row?.id),
    ...(tree.isSearching && { Escape: () => tree.search('') }),
  }
  const action = actions[chordOf(event.nativeEvent)] ?? (destination !== undefined && (() => goTo(destination)))
  if (!action) return
  event.preventDefault()
  action()
}

/** Tab applies a new name as Enter does, and the focus stays in the tree. */
function onRenameKey(event: KeyboardEvent<HTMLElement>) {
  if (event.key !== 'Tab') return
  event.preventDefault()
  event.currentTarget.focus()
}

/** Space with a drag pans the view, so it counts as a tap only once it is let go with no press of the pointer. */
function onSpace({ repeat, nativeEvent }: KeyboardEvent, onTap: () => void) {
  // The camera ignores a cancelled key, so cancel it (to stop the tree scrolling) only after the camera has seen it.
  addEventListener('keydown', (event) => event === nativeEvent && event.preventDefault(), { once: true })
  if (repeat) return
  const over = new AbortController()
  const { signal } = over
  function onKeyUp({ code }: globalThis.KeyboardEvent) {
    if (code !== 'Space') return
    over.abort()
    onTap()
  }
  addEventListener('keyup', onKeyUp, { signal })
  addEventListener('pointerdown', () => over.abort(), { signal, capture: true })
  addEventListener('blur', () => over.abort(), { signal })
}
