import type { ComponentField, EntityId } from '@manyhands/protocol'
import { componentsOf, exists, isAlive, type Scene, subtrees } from '@manyhands/scene'
import { Command } from 'cmdk'
import { Crosshair, LocateFixed, X } from 'lucide-react'
import { Popover } from 'radix-ui'
import { useId, useMemo, useRef, useState } from 'react'
import { KINDS } from '../../kernel/kinds.ts'
import { useEditor, useWatch } from '../../kernel/use-editor.ts'
import { IconButton } from '../../ui/icon-button.tsx'
import { matcherOf } from '../../ui/text-search.ts'
import { fits, goTo, pickingTool, titleOf } from './references.ts'

const MOST_LISTED = 50

interface Props {
  field: ComponentField
  label: string
  /** Undefined where the selected entities differ. */
  value?: EntityId | null | undefined
  /** For the control that adds to a list: what it says. It then goes on picking until it is stopped. */
  addsTo?: string
  isReadOnly: boolean
  onPick(id: EntityId | null): void
}

/** A reference is chosen from a list, or picked in the viewport or the tree. */
export function ReferenceControl({ field, label, value, addsTo, isReadOnly, onPick }: Props) {
  const editor = useEditor()
  const { scene } = editor.room
  const [isOpen, setOpen] = useState(false)
  const name = `picking ${useId()}`
  const isPicking = useWatch(['tool'], ({ tools }) => tools.current.name === name)
  // The tool outlasts the render that took it up, and must add to the list as it is by then.
  const latest = useRef(onPick)
  latest.current = onPick
  const isBroken = Boolean(value && !isAlive(scene, value))
  const isWanting = isBroken || (value === null && field.required) || Boolean(value && !fits(scene, field, value))

  function choose(id: EntityId | null) {
    setOpen(false)
    onPick(id)
  }

  function togglePicking() {
    editor.tools.toggle(
      pickingTool(editor, { name, field, isRepeated: addsTo !== undefined, onPick: (id) => latest.current(id) }),
    )
    editor.viewport.focus()
  }

  return (
    <div className="reference">
      <Popover.Root open={isOpen} onOpenChange={setOpen}>
        <Popover.Trigger className="input truncated" aria-label={label} data-wanting={isWanting} data-empty={!value}>
          {addsTo ?? textOf(scene, field, value)}
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content
            className="floating menu reference-list"
            aria-label={label}
            align="end"
            sideOffset={4}
            collisionPadding={8}
          >
            <Choices field={field} current={value} isReadOnly={isReadOnly} onChoose={choose} />
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
      {!isReadOnly && (
        <IconButton
          label={`Pick ${addsTo ? `more ${field.name}` : label}`}
          icon={Crosshair}
          aria-pressed={isPicking}
          onClick={togglePicking}
        />
      )}
    </div>
  )
}

function textOf(scene: Scene, { required }: ComponentField, value: EntityId | null | undefined) {
  if (value === undefined) return 'Mixed'
  if (value === null) return required ? 'Required' : 'None'
  if (!exists(scene, value)) return 'Missing'
  return isAlive(scene, value) ? titleOf(scene, value) : `${titleOf(scene, value)} (deleted)`
}

/** Those with components are the likeliest, and a model's parts the least. */
function candidatesFor(scene: Scene, field: ComponentField) {
  const rankOf = (id: EntityId) => (componentsOf(scene, id) ? 0 : scene.value('contents', id)?.kind === 'part' ? 2 : 1)
  const all = subtrees(scene, scene.childrenOf(null)).filter((id) => fits(scene, field, id))
  const ranks = all.map(rankOf)
  return [0, 1, 2].flatMap((rank) => all.filter((_, at) => ranks[at] === rank))
}

interface ChoicesProps extends Pick<Props, 'field' | 'isReadOnly'> {
  current: Props['value']
  onChoose: Props['onPick']
}

function Choices({ field, current, isReadOnly, onChoose }: ChoicesProps) {
  const editor = useEditor()
  const { scene } = editor.room
  const [query, setQuery] = useState('')
  const candidates = useMemo(() => (isReadOnly ? [] : candidatesFor(scene, field)), [scene, field, isReadOnly])
  const matches = matcherOf(query)
  const found = candidates.filter((id) => !query || matches(titleOf(scene, id)))
  return (
    <Command label="Find an entity" shouldFilter={false} vimBindings={false} loop>
      <Command.Input
        className="input"
        placeholder={`Find ${field.to ?? 'an entity'}`}
        disabled={isReadOnly}
        value={query}
        onValueChange={setQuery}
      />
      <Command.List label="Entities">
        {!query && current && isAlive(scene, current) && (
          <Command.Item className="menu-item row" value="go to" onSelect={() => goTo(editor, [current])}>
            <LocateFixed className="muted" />
            <span className="truncated">Go to {titleOf(scene, current)}</span>
          </Command.Item>
        )}
        {!query && !isReadOnly && !field.list && current !== null && (
          <Command.Item className="menu-item row" value="no entity" onSelect={() => onChoose(null)}>
            <X className="muted" />
            None
          </Command.Item>
        )}
        {found.slice(0, MOST_LISTED).map((id) => {
          const { icon: Icon } = KINDS[scene.value('contents', id)?.kind ?? 'group']
          const parent = scene.value('placements', id)?.parent
          return (
            <Command.Item key={id} className="menu-item row" value={id} onSelect={() => onChoose(id)}>
              <Icon className="muted" />
              <span className="truncated">{titleOf(scene, id)}</span>
              {parent && <span className="muted grow truncated">in {titleOf(scene, parent)}</span>}
            </Command.Item>
          )
        })}
      </Command.List>
      {found.length > MOST_LISTED && <p className="list-note">Type to find the other {found.length - MOST_LISTED}.</p>}
      {found.length === 0 && !isReadOnly && (
        <p className="list-note">{query || !field.to ? 'No name matches.' : `No entity has “${field.to}” yet.`}</p>
      )}
    </Command>
  )
}
