import { type Author, GUEST, LIMITS, type Role } from '@manyhands/protocol'

/**
 * A copy of an answer in which every author is as this role may see them. A link's label is the owners' own note, so
 * others get none. For an owner it also names an author who gave no name.
 */
export function showAuthorsTo(role: Role, answer: unknown): unknown {
  if (Array.isArray(answer)) return answer.map((each) => showAuthorsTo(role, each))
  if (typeof answer !== 'object' || answer === null) return answer
  const fields = Object.entries(answer).map(([key, value]) => {
    if (key === 'author' && value) return [key, showAuthor(role, value)]
    if (key === 'authors') return [key, value.map((each: Author) => showAuthor(role, each))]
    // These are a scene's own values.
    return [key, key === 'changes' ? value : showAuthorsTo(role, value)]
  })
  return Object.fromEntries(fields)
}

function showAuthor(role: Role, author: Author): Author {
  const label = [...author.link.label].slice(0, LIMITS.personNameLength / 2).join('')
  // Stored history may have the label in place of a name.
  const isNameless = author.color === GUEST.color && [GUEST.name, label].includes(author.name)
  if (role === 'owner' || author.link.id === 'admin') return isNameless && label ? { ...author, name: label } : author
  return { ...author, name: isNameless ? GUEST.name : author.name, link: { id: author.link.id, label: '' } }
}
