const plain = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()

/** Finds texts that have every word of the query, in any order, whatever their case and accents. */
export function matcherOf(query: string, where: 'anywhere' | 'starting a word' = 'anywhere') {
  const lead = where === 'anywhere' ? '' : ' '
  const words = plain(query).split(/\s+/)
  return (text: string) => {
    const searched = lead + plain(text)
    return words.every((word) => searched.includes(lead + word))
  }
}
