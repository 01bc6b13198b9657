import { type EntityId, shownName } from '@manyhands/protocol'
import { lineage, type Scene } from '@manyhands/scene'
import type { Person } from '@manyhands/sdk/internal'
import { Eye, EyeOff, Lock, Pin } from 'lucide-react'
import type { MouseEvent } from 'react'
import { type Flag, setFlag } from '../../kernel/edits.ts'
import { useCanEdit, useEditor, useWatch } from '../../kernel/use-editor.ts'
import { Tip } from '../../ui/tip.tsx'

const MAX_DOTS = 3

const reaches = new WeakMap<Person, Record<'selected' | 'around', Set<EntityId>>>()

/** What a person has selected, and all that it is inside. A person is replaced whenever their selection changes. */
function reachOf(scene: Scene, person: Person) {
  const reach = reaches.get(person) ?? {
    selected: new Set(person.selection),
    around: new Set(person.selection.flatMap((id) => lineage(scene, id))),
  }
  reaches.set(person, reach)
  return reach
}

/** Who holds the entity, or else who has selected it. A folded row stands for all inside it. */
export function PeopleMarks({ id, isFolded }: { id: EntityId; isFolded: boolean }) {
  const holder = useWatch(['scene', 'drags', 'people'], ({ room }) => room.blocker(id))
  const people = useWatch(['scene', 'people'], ({ room: { people, scene } }) =>
    people.others.filter((person) => reachOf(scene, person)[isFolded ? 'around' : 'selected'].has(id)),
  )
  if (!holder && people.length === 0) return null
  const text = holder ? `Held by ${shownName(holder)}` : `Selected by ${people.map(shownName).join(', ')}`
  return (
    <Tip text={text}>
      <span className="people-marks" role="img" aria-label={text}>
        {holder ? (
          <Lock color={holder.color} />
        ) : (
          people.slice(0, MAX_DOTS).map(({ id, color }) => <i key={id} style={{ background: color }} />)
        )}
      </span>
    </Tip>
  )
}

const FACES = {
  hidden: { title: 'Hide', opposite: 'Show', Set: EyeOff, Unset: Eye, keys: 'H' },
  pinned: { title: 'Pin in place', opposite: 'Unpin', Set: Pin, Unset: Pin, keys: 'L' },
}

/** On a selected row it acts on the whole selection. It is for the pointer: the keyboard has the commands. */
export function FlagButton({ id, flag }: { id: EntityId; flag: Flag }) {
  const editor = useEditor()
  const isSet = useWatch(['scene'], ({ room }) => room.scene.value(flag, id) === true)
  const isEditable = useCanEdit()
  if (!isSet && !isEditable) return null
  const face = FACES[flag]
  const text = isSet ? face.opposite : face.title

  function toggle(event: MouseEvent) {
    event.stopPropagation()
    const { selection } = editor.state.getState()
    setFlag(editor, selection.has(id) ? [...selection] : [id], flag, !isSet)
  }

  return (
    <Tip text={text} keys={face.keys}>
      <button
        type="button"
        className="row-flag"
        aria-label={text}
        data-set={isSet}
        tabIndex={-1}
        disabled={!isEditable}
        onMouseDown={(event) => event.preventDefault()}
        onDoubleClick={(event) => event.stopPropagation()}
        onClick={toggle}
      >
        {isSet ? <face.Set /> : <face.Unset />}
      </button>
    </Tip>
  )
}
