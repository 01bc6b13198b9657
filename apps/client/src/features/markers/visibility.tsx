import { allComponentTypes, entitySlot, isAlive, typesAt } from '@manyhands/scene'
import { MapPin, MapPinOff } from 'lucide-react'
import { z } from 'zod'
import { useStore } from 'zustand'
import type { Editor } from '../../kernel/editor.ts'
import { TypeIcon } from '../../kernel/marker-icons.tsx'
import { see } from '../../kernel/sight.ts'
import { useEditor, useWatch } from '../../kernel/use-editor.ts'
import { useMaps } from '../../kernel/use-maps.ts'
import { Popover } from '../../ui/popover.tsx'
import { storedState } from '../../ui/stored-state.ts'
import { entitiesWithComponents } from './nearby.ts'

const COUNTED = ['components', 'componentTypes', 'assets', 'contents', 'trashed'] as const

/** By scene, the types whose markers this person has turned off. */
const choices = storedState('markers', z.object({ hidden: z.record(z.string(), z.array(z.string())).catch({}) }))

export function installVisibility(editor: Editor) {
  const apply = () => see(editor, { hiddenTypes: new Set(choices.getState().hidden[editor.sceneId]) })
  choices.subscribe(apply)
  if (choices.getState().hidden[editor.sceneId]) apply()
}

export function showTypes({ sceneId, world }: Editor, types: readonly string[], isShown: boolean) {
  const before = [...world.sight.hiddenTypes]
  const after = isShown ? before.filter((type) => !types.includes(type)) : [...new Set([...before, ...types])]
  if (after.length !== before.length) choices.setState(({ hidden }) => ({ hidden: { ...hidden, [sceneId]: after } }))
}

const useHiddenTypes = () => useStore(useEditor().state, ({ sight }) => sight.hiddenTypes)

/** It stays out of the way until the scene has any gameplay data. */
export function MarkersButton() {
  const hidesSome = useHiddenTypes().size > 0
  const isUsed = useWatch(
    ['scene'],
    ({ room: { scene } }) => scene.count('components') + scene.count('componentTypes') > 0,
  )
  const trigger = (
    <button type="button" className="button quiet" data-hides={hidesSome}>
      {hidesSome ? <MapPinOff /> : <MapPin />}
    </button>
  )
  return (
    isUsed && (
      <Popover title="Markers" trigger={trigger}>
        <Kinds />
      </Popover>
    )
  )
}

function Kinds() {
  const editor = useEditor()
  const { scene } = editor.room
  const hidden = useHiddenTypes()
  useMaps(COUNTED)
  const counts = new Map<string, number>()
  for (const id of entitiesWithComponents(scene).filter((each) => isAlive(scene, each))) {
    for (const type of typesAt(scene, entitySlot(id))) counts.set(type, (counts.get(type) ?? 0) + 1)
  }
  // A collider shows only while it is selected.
  const types = allComponentTypes(scene).filter(({ id }) => id !== 'collider' && (counts.has(id) || hidden.has(id)))
  const hidesSome = hidden.size > 0
  return (
    <>
      <div className="row">
        <h2 className="caption grow">Markers that I see</h2>
        <button
          type="button"
          className="button"
          disabled={!hidesSome && types.length === 0}
          onClick={() => showTypes(editor, hidesSome ? [...hidden] : types.map(({ id }) => id), hidesSome)}
        >
          {hidesSome ? 'Show all' : 'Hide all'}
        </button>
      </div>
      {types.length === 0 && <p className="muted">No entity has a component yet.</p>}
      {types.map((type) => (
        <label key={type.id} className="row">
          <TypeIcon type={type} />
          <span className="grow truncated">{type.name}</span>
          <span className="muted">{counts.get(type.id)?.toLocaleString('en')}</span>
          <input
            type="checkbox"
            className="switch"
            aria-label={type.name}
            checked={!hidden.has(type.id)}
            onChange={({ target }) => showTypes(editor, [type.id], target.checked)}
          />
        </label>
      ))}
    </>
  )
}
