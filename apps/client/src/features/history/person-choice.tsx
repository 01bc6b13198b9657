import { useQuery } from '@tanstack/react-query'
import { nameWithLink } from '../../kernel/names.tsx'
import { useEditor } from '../../kernel/use-editor.ts'

interface Props {
  label: string
  /** Without one, it is everyone. */
  value: string | undefined
  onChange(person: string | undefined): void
  /** What the choice of no one in particular is called. */
  placeholder?: string
}

/** Chooses among those who have edited the scene. */
export function PersonChoice({ label, value = '', onChange, placeholder = 'Everyone' }: Props) {
  const { room } = useEditor()
  const authors = useQuery({ queryKey: ['edits', 'authors'], queryFn: () => room.review.authors() }).data?.authors ?? []
  // The server's order changes with every edit, which would shuffle an open menu.
  const byName = authors.toSorted((a, b) => a.name.localeCompare(b.name) || a.person.localeCompare(b.person))
  return (
    <select
      className="input grow"
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(target.value || undefined)}
    >
      <option value="">{placeholder}</option>
      {byName.map((author) => (
        <option key={author.person} value={author.person}>
          {author.person === room.person ? `${author.name} (you)` : nameWithLink(author)}
        </option>
      ))}
    </select>
  )
}
