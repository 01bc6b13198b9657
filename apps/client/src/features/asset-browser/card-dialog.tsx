import { LIMITS } from '@manyhands/protocol'
import { editCards } from '@manyhands/scene'
import { useId, useState } from 'react'
import { runEdit } from '../../kernel/edits.ts'
import type { Placeable } from '../../kernel/placeables.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { FormDialog } from '../../ui/form-dialog.tsx'

/** Renames one card, or files any number under a category. Only what is typed in is changed. */
export function CardDialog({ items }: { items: readonly Placeable[] }) {
  const editor = useEditor()
  const suggestions = useId()
  const [typed, setTyped] = useState<{ name?: string; category?: string }>({})
  const [categories] = useState(() => [...new Set(editor.placeables.all().map(({ category }) => category))].sort())
  const [first] = items
  const isMixed = items.some(({ category }) => category !== first?.category)

  async function save() {
    const { name, category } = typed
    const change = {
      ...(name !== undefined && { name: name.trim() }),
      ...(category !== undefined && { category: category.trim() || undefined }),
    }
    const result = runEdit(editor, editCards(items, change))
    if (!result.ok) throw new Error(result.message)
  }

  const field = (key: keyof typeof typed, value = '') => ({
    className: 'input',
    maxLength: LIMITS.entityNameLength,
    value: typed[key] ?? value,
    onChange: ({ target }: { target: HTMLInputElement }) => setTyped({ ...typed, [key]: target.value }),
  })

  return (
    <FormDialog
      title={items.length === 1 ? `“${first?.name}”` : `${items.length} cards`}
      description="What is placed keeps its own name."
      verb="Save"
      size="small"
      isReady={typed.name?.trim() !== ''}
      onSubmit={save}
    >
      {items.length === 1 && (
        <label className="field card-field">
          Name
          <input {...field('name', first?.name)} />
        </label>
      )}
      <label className="field card-field">
        Category
        <input
          {...field('category', isMixed ? '' : first?.category)}
          list={suggestions}
          placeholder={isMixed ? 'Mixed' : 'None'}
        />
      </label>
      <datalist id={suggestions}>
        {categories.filter(Boolean).map((category) => (
          <option key={category} value={category} />
        ))}
      </datalist>
    </FormDialog>
  )
}
