const MOST_PER_PAGE = 500

export interface Page<Item> {
  items: Item[]
  next: string | null
}

export type LoadPage<Item> = (query: { cursor?: string; limit: number }) => Promise<Page<Item>>

/** The start of a list as one page, however many the server needs for it. */
export async function loadFirst<Item>(count: number, loadPage: LoadPage<Item>): Promise<Page<Item>> {
  const items: Item[] = []
  let cursor: string | undefined
  do {
    const page = await loadPage({ cursor, limit: Math.min(count - items.length, MOST_PER_PAGE) })
    items.push(...page.items)
    cursor = page.next ?? undefined
  } while (cursor && items.length < count)
  return { items, next: cursor ?? null }
}
