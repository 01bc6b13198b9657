import type { Bounds } from '@manyhands/gizmo-core'
import type { Listing } from '@manyhands/protocol'
import { editCards, listingOf, withBorrowed } from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'
import { runEdit } from '../../kernel/edits.ts'
import type { Piece, Placeable } from '../../kernel/placeables.ts'
import { type Fit, fitOf, guessModule } from './fit.ts'

export interface KitPiece extends Piece {
  item: Placeable
  fit: Fit
}

/** Enough to tell a kit's module by, and few enough to ask the server about before the first piece shows. */
const SAMPLED = 48
const POINT: Bounds = { min: [0, 0, 0], max: [0, 0, 0] }

/** The scene's pieces, and how each goes on the grid. Make another when the scene's resources change. */
export class Kit {
  readonly #editor: Editor
  readonly #cards: Placeable[]
  readonly #loads = new Map<string, Promise<KitPiece>>()
  readonly #loaded = new Map<string, KitPiece>()
  readonly #guesses = new Map<string | undefined, Promise<number | undefined>>()

  constructor(editor: Editor) {
    this.#editor = editor
    this.#cards = editor.placeables.all().sort((a, b) => a.name.localeCompare(b.name, 'en'))
  }

  load(item: Placeable): Promise<KitPiece> {
    const load = this.#loads.get(item.key) ?? this.#fit(item)
    this.#loads.set(item.key, load)
    return load
  }

  /** Undefined until it has loaded. */
  get({ key }: Placeable) {
    return this.#loaded.get(key)
  }

  /** For everyone. A new module goes for the pieces' categories too. */
  correct(items: readonly Placeable[], change: Pick<Listing, 'seat' | 'module'>) {
    const isStale = (card: Placeable) =>
      this.#listingOf(card)?.module !== undefined && items.some((item) => isOfOneCategory(item, card))
    const cards = 'module' in change ? [...items, ...this.#cards.filter(isStale)] : items
    const edits = cards.map(({ borrowed, map, id }) => withBorrowed(borrowed, editCards([{ map, id }], change)))
    return runEdit(this.#editor, edits)
  }

  async #fit(item: Placeable): Promise<KitPiece> {
    const [piece, module] = await Promise.all([this.#editor.placeables.load(item), this.#moduleOf(item)])
    const seat = this.#listingOf(item)?.seat ?? (module === undefined || !piece.bounds ? 'free' : undefined)
    const fitted = { ...piece, item, fit: fitOf(piece.bounds ?? POINT, module ?? 1, seat) }
    this.#loaded.set(item.key, fitted)
    return fitted
  }

  /** The module that was set on the piece, or else in its category, or else in its kit. Otherwise it is guessed. */
  #moduleOf(item: Placeable) {
    const kit = this.#cards.filter(({ library }) => library === item.library)
    const nearestFirst = [item, ...kit.filter((card) => isOfOneCategory(card, item)), ...kit]
    const told = nearestFirst.find((card) => this.#listingOf(card)?.module !== undefined)
    if (told) return this.#listingOf(told)?.module
    if (!this.#guesses.has(item.library)) this.#guesses.set(item.library, this.#guess(kit))
    return this.#guesses.get(item.library)
  }

  async #guess(kit: readonly Placeable[]) {
    const sample = kit.filter((_, at) => at % Math.ceil(kit.length / SAMPLED) === 0)
    const loads = await Promise.allSettled(sample.map((card) => this.#editor.placeables.load(card)))
    return guessModule(loads.flatMap((load) => (load.status === 'fulfilled' && load.value.bounds) || []))
  }

  #listingOf(item: Placeable) {
    return listingOf(this.#editor.room.scene, item) ?? (item.borrowed?.resources[0]?.value as Listing | undefined)
  }
}

const isOfOneCategory = (a: Placeable, b: Placeable) => a.library === b.library && a.category === b.category
