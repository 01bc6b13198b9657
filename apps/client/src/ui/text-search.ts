const plain = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()

/** Finds texts that have every word of the query, in any order, whatever their case and accents. */
export function matcherOf(query: string) {
  const words = plain(query).split(/\s+/)
  return (text: string) => {
    const searched = plain(text)
    return words.every((word) => searched.includes(word))
  }
}
