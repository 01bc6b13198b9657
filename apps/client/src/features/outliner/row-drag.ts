import { type EntityId, shownName } from '@manyhands/protocol'
import { describe, lineage, reparent } from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'
import { restructure } from '../../kernel/restructure.tsx'
import { select, selectedRoots } from '../../kernel/selection.ts'
import { type Drop, dropAt } from './drop-place.ts'
import { outlineOf, ROW_PX } from './outline.ts'

/** What the outliner shows of a drag. Outside the tree there is no drop. */
export interface DragView {
  left: number
  top: number
  text: string
  drop?: Drop
  isRefused: boolean
}

const UNFOLD_AFTER_MS = 700
const SCROLL_ZONE_PX = 28

/** Rows on their way to another place in the tree. A selected row takes the rest of the selection along. */
export class RowDrag {
  readonly #editor: Editor
  readonly #scroller: HTMLElement
  readonly #show: (view: DragView | undefined) => void
  readonly #ids: ReadonlySet<EntityId>
  #pointer: PointerEvent
  #hover: { id: EntityId | undefined; sinceMs: number } = { id: undefined, sinceMs: 0 }
  #frame = 0

  constructor(editor: Editor, id: EntityId, scroller: HTMLElement, at: PointerEvent, show: (view?: DragView) => void) {
    this.#editor = editor
    this.#scroller = scroller
    this.#show = show
    this.#ids = new Set(editor.state.getState().selection.has(id) ? selectedRoots(editor) : [id])
    this.#pointer = at
    this.#onFrame(performance.now())
  }

  move(pointer: PointerEvent) {
    this.#pointer = pointer
  }

  drop() {
    const drop = this.#drop()
    this.cancel()
    if (!drop) return
    const { parent, before } = drop
    restructure(this.#editor, reparent([...this.#ids], parent, { before }), () => {
      if (parent !== null) outlineOf(this.#editor).tree.setOpen(parent, true)
      select(this.#editor, this.#ids)
    })
  }

  cancel() {
    cancelAnimationFrame(this.#frame)
    this.#show(undefined)
  }

  /** Scrolling and unfolding go on while the pointer rests. */
  readonly #onFrame = (nowMs: number) => {
    this.#frame = requestAnimationFrame(this.#onFrame)
    const { clientX, clientY } = this.#pointer
    const { top, bottom } = this.#scroller.getBoundingClientRect()
    const intoZone = Math.min(clientY - top - SCROLL_ZONE_PX, 0) + Math.max(clientY - bottom + SCROLL_ZONE_PX, 0)
    this.#scroller.scrollTop += intoZone / 2

    const drop = this.#drop()
    const refusal = drop && this.#refusal(drop)
    if (drop && !refusal) this.#unfoldOnRest(drop, nowMs)
    this.#show({ left: clientX, top: clientY, text: refusal ?? this.#title(), drop, isRefused: refusal !== undefined })
  }

  #drop(): Drop | undefined {
    const { clientX, clientY } = this.#pointer
    const { left, right, top, bottom } = this.#scroller.getBoundingClientRect()
    if (clientX < left || clientX > right) return undefined
    const downPx = Math.min(Math.max(clientY, top), bottom) - top + this.#scroller.scrollTop
    return dropAt(this.#editor.room.scene, outlineOf(this.#editor).tree.rows, downPx / ROW_PX)
  }

  #refusal({ parent }: Drop): string | undefined {
    const { room } = this.#editor
    if (parent === null) return undefined
    const looped = lineage(room.scene, parent).find((id) => this.#ids.has(id))
    if (looped !== undefined) return `${describe(room.scene, looped)} cannot go inside itself`
    const holder = room.holder(parent)
    return holder && `${shownName(holder)} is holding ${describe(room.scene, parent)}`
  }

  #unfoldOnRest({ mark }: Drop, nowMs: number) {
    const { tree } = outlineOf(this.#editor)
    const row = mark.shape === 'frame' ? tree.rows[mark.index] : undefined
    if (row?.id !== this.#hover.id) this.#hover = { id: row?.id, sinceMs: nowMs }
    else if (row?.isOpen === false && nowMs - this.#hover.sinceMs > UNFOLD_AFTER_MS) tree.setOpen(row.id, true)
  }

  #title(): string {
    const [only] = this.#ids
    const name = this.#ids.size === 1 && only && this.#editor.room.scene.value('names', only)
    return name || `${this.#ids.size.toLocaleString()} selected`
  }
}
