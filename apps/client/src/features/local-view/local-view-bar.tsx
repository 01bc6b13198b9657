import { isAlive } from '@manyhands/scene'
import { X } from 'lucide-react'
import { useState } from 'react'
import { useStore } from 'zustand'
import { ActionButton } from '../../kernel/command-controls.tsx'
import { see } from '../../kernel/sight.ts'
import { useEditor, useWatch } from '../../kernel/use-editor.ts'
import { worldBounds } from '../../render/world/bounds.ts'
import { NumberEntry } from '../../ui/number-entry.tsx'
import { Option, OptionsBar } from '../../ui/options-bar.tsx'
import { localView } from './state.ts'

/** Says what this view leaves out, so that nothing stays hidden by being forgotten. */
export function LocalViewBar() {
  const { hidden, isolated } = useStore(localView)
  const { cutHeight, hides, count } = useWatch(['state', 'scene'], ({ state, room }) => {
    const { sight } = state.getState()
    const count = hidden.filter((id) => isAlive(room.scene, id)).length
    return { cutHeight: sight.cutHeight, hides: sight.hidden.size + sight.hiddenParents.size > 0, count }
  })
  const leavesOut = hides && (isolated !== undefined || count > 0)
  if (!leavesOut && cutHeight === undefined) return null
  return (
    <OptionsBar title="My view">
      <b>Only for you</b>
      {leavesOut && (
        <Option caption={isolated ? 'Isolated' : `${count.toLocaleString()} hidden`}>
          <ActionButton id="view.show-mine">Show all</ActionButton>
        </Option>
      )}
      {cutHeight !== undefined && <CutHeight height={cutHeight} />}
    </OptionsBar>
  )
}

function CutHeight({ height }: { height: number }) {
  const editor = useEditor()
  const [level] = useState(() => worldBounds(editor.world, editor.room.scene.childrenOf(null)))
  const cutAt = (cutHeight: number | undefined) => void see(editor, { cutHeight })
  const backToView = () => editor.viewport.focus()
  return (
    <Option caption="Cut away above">
      <input
        type="range"
        aria-label="Slide the cut"
        min={Math.floor(Math.min(level.min.y, height, 0))}
        max={Math.ceil(Math.max(level.max.y, height, 4))}
        step={0.1}
        value={height}
        onChange={({ target }) => cutAt(target.valueAsNumber)}
        onPointerUp={backToView}
      />
      <NumberEntry
        label="Cut height"
        quantity="length"
        step={0.5}
        value={height}
        onChange={cutAt}
        onKeyDone={backToView}
      />
      <button type="button" className="button quiet" aria-label="Stop cutting away" onClick={() => cutAt(undefined)}>
        <X />
      </button>
    </Option>
  )
}
