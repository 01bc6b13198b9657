import type { Library } from '@manyhands/protocol'
import type { Placeable } from '../../kernel/placeables.ts'

/** The cards of one category, of the scene's own or of one library's. */
export interface Section {
  key: string
  library: string | undefined
  category: string
  items: Placeable[]
}

export type Row = { key: string; section: Section; items?: Placeable[] }

const { compare } = new Intl.Collator(undefined, { numeric: true })

/** The scene's own come first, and then each library's. */
export function sectionsOf(items: readonly Placeable[]): Section[] {
  const sections = new Map<string, Section>()
  for (const item of items.toSorted((a, b) => compare(a.name, b.name) || compare(a.key, b.key))) {
    const { library, category } = item
    const key = `${library ?? ''}/${category}`
    if (!sections.get(key)?.items.push(item)) sections.set(key, { key, library, category, items: [item] })
  }
  return [...sections.values()].sort(
    (a, b) => compare(a.library ?? '', b.library ?? '') || compare(a.category, b.category),
  )
}

export const titleOf = ({ library, category }: Section, libraries: readonly Library[]) =>
  [libraries.find(({ scene }) => scene === library)?.name, category].filter(Boolean).join(' · ') || 'This scene'

/** A heading for each section, which is a row without items, and then its cards. A lone plain section needs none. */
export function rowsOf(sections: readonly Section[], columns: number, folded: ReadonlySet<string>): Row[] {
  const hasHeadings = sections.some(({ library, category }) => library || category)
  return sections.flatMap((section) => {
    const rows: Row[] = hasHeadings ? [{ key: section.key, section }] : []
    const shown = hasHeadings && folded.has(section.key) ? [] : section.items
    for (let at = 0; at < shown.length; at += columns) {
      rows.push({ key: `${at}:${section.key}`, section, items: shown.slice(at, at + columns) })
    }
    return rows
  })
}

/** What is chosen after a click on a card. `listed` is every card, in order. */
export function chosenAfter(
  chosen: readonly Placeable[],
  clicked: Placeable,
  how: 'only' | 'toggle' | 'range',
  listed: readonly Placeable[],
): Placeable[] {
  const others = chosen.filter(({ key }) => key !== clicked.key)
  const wasChosen = others.length < chosen.length
  if (how === 'only') return wasChosen && others.length === 0 ? [] : [clicked]
  const [from = -1, to = -1] = [chosen.at(-1), clicked].map((end) => listed.findIndex(({ key }) => key === end?.key))
  if (how === 'toggle' || from < 0 || to < 0) return wasChosen ? others : [...others, clicked]
  const range = listed.slice(Math.min(from, to), Math.max(from, to) + 1)
  return [...chosen.filter(({ key }) => !range.some((item) => item.key === key)), ...range]
}
