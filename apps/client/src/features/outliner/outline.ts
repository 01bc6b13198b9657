import type { EntityId } from '@manyhands/protocol'
import { createStore } from 'zustand'
import type { Editor } from '../../kernel/editor.ts'
import { activeEntity, select } from '../../kernel/selection.ts'
import { type Row, TreeRows } from './tree-rows.ts'

export const ROW_PX = matchMedia('(pointer: coarse)').matches ? 36 : 26

export const indentOf = (level: number) => `min(${(level - 1) * 14}px, 45%)`

export const rowElementId = (id: EntityId) => `entity-${id}`

interface OutlineState {
  /** The row that the keys act on. It follows the selection, and can leave it. */
  cursor?: EntityId
  /** How often the user has put the cursor somewhere, be it where it was. */
  moves: number
  /** The cursor's own row was deleted, and this is the next. Down goes to it, and not past it. */
  isAfterGap?: boolean
  renaming?: EntityId
  /** The search field is to take the focus. */
  wantsSearch?: boolean
  isShowing?: boolean
}

/** What the outliner remembers, also while its tab is not showing. */
export class Outline {
  readonly tree: TreeRows
  readonly store = createStore<OutlineState>(() => ({ moves: 0 }))
  readonly #editor: Editor
  /** The last range selected. Its anchor is kept until the selection changes in another way. */
  #range: { anchor: EntityId | undefined; selection: ReadonlySet<EntityId> } | undefined

  constructor(editor: Editor) {
    this.#editor = editor
    this.tree = new TreeRows(editor.room.scene)
    this.store.setState({ cursor: activeEntity(editor) })
    editor.state.subscribe(({ selection }, before) => {
      if (selection !== before.selection && selection.size > 0) this.moveCursor(activeEntity(editor))
    })
    this.tree.store.subscribe(({ rows, query }, before) => {
      const { cursor } = this.store.getState()
      const hasCursor = (listed: readonly Row[]) => listed.some(({ id }) => id === cursor)
      if (cursor === undefined || query !== before.query || hasCursor(rows) || !hasCursor(before.rows)) return
      const standIn = this.tree.standInFor(cursor, before.rows)
      this.store.setState({ cursor: standIn?.id, isAfterGap: standIn?.isNext })
    })
  }

  moveCursor(cursor: EntityId | undefined) {
    this.store.setState(({ moves }) => ({ cursor, moves: moves + 1, isAfterGap: false }))
  }

  /** Selects from the row at which the range began to this one. */
  selectUpTo(id: EntityId, others: 'replace' | 'keep' = 'replace') {
    const { state } = this.#editor
    const { selection } = state.getState()
    const anchor = this.#range?.selection === selection ? this.#range.anchor : activeEntity(this.#editor)
    select(this.#editor, [...(others === 'keep' ? selection : []), ...this.tree.range(anchor, id)])
    this.#range = { anchor, selection: state.getState().selection }
    this.moveCursor(id)
  }
}

const outlines = new WeakMap<Editor, Outline>()

export function outlineOf(editor: Editor): Outline {
  const outline = outlines.get(editor) ?? new Outline(editor)
  outlines.set(editor, outline)
  return outline
}
