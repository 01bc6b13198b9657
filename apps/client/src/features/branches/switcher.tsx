import { shownName } from '@manyhands/protocol'
import { useQuery } from '@tanstack/react-query'
import { Check, ChevronDown, GitBranch } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import { useStore } from 'zustand'
import { CommandItem } from '../../kernel/command-menus.tsx'
import { actsAs } from '../../kernel/editor.ts'
import { switchTo } from '../../kernel/switching.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { familyState, isBranch, loadFamily, openParentOf } from './family.ts'

const MOST_FACES = 4
const PEOPLE_EVERY_MS = 5_000

/** In the top bar: which branch this is, and the way to the others. */
export function Switcher() {
  const editor = useEditor()
  const { family } = useStore(familyState)
  const [parent, isInBranch] = [openParentOf(editor), isBranch(editor)]
  if (!actsAs(editor, 'editor') && !isInBranch) return null

  const where = parent ? `Branch of ${parent.name}` : isInBranch ? 'Branch' : 'Main'
  const branches = family?.branches.filter(({ id, archived }) => !archived || id === editor.sceneId) ?? []
  return (
    <DropdownMenu.Root modal={false} onOpenChange={(isOpen) => isOpen && loadFamily(editor).catch(() => {})}>
      <DropdownMenu.Trigger className="button quiet branch-switcher" data-branch={isInBranch || undefined}>
        <GitBranch />
        <span className="truncated">{where}</span>
        <ChevronDown />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="floating menu branch-menu" align="start" sideOffset={4} collisionPadding={8}>
          {family?.parent && <Destination {...family.parent} note="Main" />}
          {branches.map(({ id, name, archived }) => (
            <Destination key={id} id={id} name={name} note={archived ? 'Archived' : undefined} />
          ))}
          {family && <DropdownMenu.Separator />}
          <CommandItem id="branch.new" />
          {parent && ['merge', 'update', 'archive'].map((id) => <CommandItem key={id} id={`branch.${id}`} />)}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}

function Destination({ id, name, note }: { id: string; name: string; note?: string }) {
  const editor = useEditor()
  const isHere = id === editor.sceneId
  const { data: { people = [] } = {} } = useQuery({
    queryKey: ['people', id],
    queryFn: () => editor.room.branches.peopleIn(id),
    refetchInterval: PEOPLE_EVERY_MS,
  })
  return (
    <DropdownMenu.Item className="menu-item row" aria-current={isHere} onSelect={() => isHere || switchTo(editor, id)}>
      <Check style={{ visibility: isHere ? undefined : 'hidden' }} />
      <span className="truncated">{isHere ? editor.room.name : name}</span>
      <span className="grow muted">{note}</span>
      <span className="branch-people">
        {people.slice(0, MOST_FACES).map((person) => (
          <Avatar key={shownName(person) + person.color} {...person} />
        ))}
        {people.length > MOST_FACES && `+${people.length - MOST_FACES}`}
      </span>
    </DropdownMenu.Item>
  )
}
