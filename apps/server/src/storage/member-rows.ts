import { LIMITS, PERSON_COLORS, plainName } from '@manyhands/protocol'

/** Names that differ only in case, accents or spacing have the same key. */
export const nameKey = (name: string) => plainName(name.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, '')).toLowerCase()

export const nameColumns = (name: string) => ({ name: plainName(name), name_key: nameKey(name) })

/** What a member is called until they choose, given an invitation's label or the provider's word. */
export function startingProfile(id: string, suggested: string) {
  // The cut may fall inside a surrogate pair.
  const name = plainName(suggested)
    .slice(0, LIMITS.personNameLength)
    .replace(/\p{Surrogate}/gu, '')
  const color = PERSON_COLORS[id.charCodeAt(0) % PERSON_COLORS.length] as string
  return { name: name || `Member ${id.slice(0, 6)}`, color }
}
