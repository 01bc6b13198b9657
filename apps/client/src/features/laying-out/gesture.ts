import { type EntityId, type Failure, randomId } from '@manyhands/protocol'
import { isEditorOnly, lineage } from '@manyhands/scene'
import { MathUtils, type Ray } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { previewEdit, report } from '../../kernel/edits.ts'
import { isPinned } from '../../kernel/pins.ts'
import { restructure } from '../../kernel/restructure.tsx'
import { activeEntity } from '../../kernel/selection.ts'
import type { Brush, Hand, Outcome, Stroke } from './brush.ts'
import type { Kit, KitPiece } from './kit.ts'
import { applyLayout, type Layout } from './layout.ts'
import { Neighbours } from './neighbours.ts'
import { marks } from './state.ts'

/** The group that is selected, or that the selection is in. New pieces go into it. */
export function targetGroup(editor: Editor): EntityId | null {
  const { scene } = editor.room
  const active = activeEntity(editor)
  // New pieces do not go inside a selected prefab or figure, unless it is open for editing.
  const isOpen = (id: EntityId) => lineage(scene, id).some((each) => editor.world.sight.focus?.has(each))
  const isThing = (id: EntityId) => !isOpen(id) && (isEditorOnly(scene, id) || editor.placeables.at(id) !== undefined)
  const isPlace = (id: EntityId) =>
    scene.value('contents', id)?.kind === 'group' && !isPinned(editor, id) && !isThing(id)
  return (active && lineage(scene, active).find(isPlace)) || null
}

/** From hovering to letting go. Only I see what hovers, and everyone sees what is pressed. */
export class Gesture implements Hand {
  readonly editor: Editor
  readonly pieces: Hand['pieces']
  readonly neighbours: Neighbours
  readonly #preview
  readonly #drawn = new Map<string, { id: EntityId; piece: KitPiece }>()
  readonly #asked = new Set<string>()
  #stroke: Stroke | undefined
  /** What the preview shows, to spare planning it again at each move. */
  #shown = ''
  #layout: Layout | undefined
  #refusal: Failure | undefined

  /** `onLoaded` is called when more is known of the pieces around, so that the outcome may differ. */
  constructor(editor: Editor, kit: Kit, pieces: Hand['pieces'], onLoaded: () => void) {
    this.editor = editor
    this.pieces = pieces
    this.#preview = previewEdit(editor)
    this.neighbours = new Neighbours(editor, kit, (item) => {
      // One that cannot be loaded, as when offline, is left where it is.
      if (!this.#asked.has(item.key)) kit.load(item).then(onLoaded, () => {})
      this.#asked.add(item.key)
    })
  }

  readonly draw = (place: string) => {
    const piece = this.pieces[MathUtils.randInt(0, this.pieces.length - 1)] as KitPiece
    const drawn = this.#drawn.get(place) ?? { id: randomId(), piece }
    this.#drawn.set(place, drawn)
    return drawn
  }

  hover(brush: Pick<Brush, 'hover'>, ray: Ray | undefined) {
    const outcome = ray && brush.hover(this, ray)
    this.#show(outcome && !('ok' in outcome) ? outcome : {})
  }

  /** Says whether there was anything to begin on. */
  press(brush: Brush, ray: Ray) {
    this.#stroke = brush.begin(this, ray)
    this.drag(ray)
    return this.#stroke !== undefined
  }

  drag(ray: Ray) {
    const outcome = this.#stroke?.(ray)
    if (outcome && 'ok' in outcome) this.#refusal = outcome
    else if (outcome) this.#show(outcome)
  }

  /** Makes one edit of what is shown. If the last part of the drag was refused, it tells the user why. */
  commit() {
    if (this.#refusal) report(this.#refusal)
    if (this.#layout) restructure(this.editor, applyLayout(this.#layout, targetGroup(this.editor)))
    this.cancel()
  }

  cancel() {
    this.#stroke = undefined
    this.#drawn.clear()
    this.#show({})
  }

  /** For when the scene has changed under it. */
  reconsider() {
    this.neighbours.forget()
    this.#shown = ''
  }

  #show({ label = '', laid = [], removed = [], marks: lines = [], onGrid }: Partial<Outcome>) {
    marks.setState({ lines, onGrid })
    const isPrivate = this.#stroke === undefined
    const parent = targetGroup(this.editor)
    const shown = JSON.stringify([isPrivate, parent, removed, laid.map(({ id, pose }) => [id, pose])])
    this.#refusal = undefined
    if (shown === this.#shown) return

    const layout = laid.length + removed.length > 0 ? { label, laid, removed } : undefined
    const result = layout
      ? this.#preview.show(applyLayout(layout, parent, true), { isPrivate })
      : this.#preview.cancel()
    if (result && !result.ok) {
      this.#refusal = result
      return
    }
    this.#shown = shown
    this.#layout = layout
    this.neighbours.previewed = { removed, laid: laid.map(({ id }) => id) }
  }
}
