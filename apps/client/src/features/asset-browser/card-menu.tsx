import { Ellipsis } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import type { Placeable } from '../../kernel/placeables.ts'
import { useEditor, useWatch } from '../../kernel/use-editor.ts'
import { actionsFor } from './card-actions.tsx'

interface Props {
  item: Placeable
  isOpen: boolean
  onOpenChange(isOpen: boolean): void
}

export function CardMenu({ item, isOpen, onOpenChange }: Props) {
  return (
    <DropdownMenu.Root modal={false} open={isOpen} onOpenChange={onOpenChange}>
      <DropdownMenu.Trigger className="button quiet" aria-label={`Actions for ${item.name}`}>
        <Ellipsis />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="floating menu" align="start" sideOffset={4} collisionPadding={8}>
          <Actions item={item} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}

function Actions({ item }: { item: Placeable }) {
  const actions = actionsFor(useEditor(), item)
  const allowed = useWatch(['state', 'status', 'scene'], () => actions.map(({ isAllowed }) => isAllowed(item)))
  return actions
    .filter((_, at) => allowed[at])
    .map(({ id, title, icon: Icon, run }) => (
      <DropdownMenu.Item key={id} className="menu-item row" onSelect={() => run(item)}>
        <Icon />
        {title}
      </DropdownMenu.Item>
    ))
}
