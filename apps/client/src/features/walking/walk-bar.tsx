import type { Quantity } from '@manyhands/gizmo-core/numbers'
import { type PlayerBody, playerBodyOf, setComponent } from '@manyhands/scene'
import { ArrowBigUp, ChevronsUp } from 'lucide-react'
import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import { reasonOf, runEdit } from '../../kernel/edits.ts'
import { useCanEdit, useEditor, useWatch } from '../../kernel/use-editor.ts'
import { NumberEntry } from '../../ui/number-entry.tsx'
import { Option, OptionsBar } from '../../ui/options-bar.tsx'
import { controls } from './controls.ts'
import { walking } from './session.ts'

const FIELDS: Record<keyof PlayerBody, [caption: string, quantity: Quantity, step: number]> = {
  height: ['Height', 'length', 0.1],
  radius: ['Radius', 'length', 0.05],
  step: ['Step', 'length', 0.05],
  slope: ['Slope', 'angle', 5],
  speed: ['Speed', 'plain', 0.5],
  jump: ['Jump', 'length', 0.1],
}

const IS_TOUCH = matchMedia('(pointer: coarse)').matches

/** It is out of the way while the mouse looks around. */
export function WalkBar() {
  const { session, hasMouse } = useStore(walking)
  const isEditable = useCanEdit()
  if (!session || hasMouse) return null
  return (
    <OptionsBar title="Walking">
      <b>Walking</b>
      {isEditable && <PlayerFields />}
      <span className="option">
        {IS_TOUCH && (
          <>
            <HeldKey code="KeyW" label="Walk forward">
              <ArrowBigUp />
            </HeldKey>
            <HeldKey code="Space" label="Jump">
              <ChevronsUp />
            </HeldKey>
          </>
        )}
        <button type="button" className="button" onClick={() => session.end('return')}>
          Return
        </button>
      </span>
    </OptionsBar>
  )
}

function PlayerFields() {
  const editor = useEditor()
  const player = useWatch(['scene'], ({ room }) => playerBodyOf(room.scene))
  return Object.entries(FIELDS).map(([field, [caption, quantity, step]]) => (
    <Option key={field} caption={caption}>
      <NumberEntry
        label={`Player’s ${field}`}
        {...{ quantity, step }}
        value={player[field as keyof PlayerBody]}
        onChange={(value) => reasonOf(runEdit(editor, setComponent({ scene: true }, 'playerBody', { [field]: value })))}
        onKeyDone={() => editor.viewport.focus()}
      />
    </Option>
  ))
}

function HeldKey({ code, label, children }: { code: string; label: string; children: ReactNode }) {
  return (
    <button
      type="button"
      className="button"
      style={{ touchAction: 'none' }}
      aria-label={label}
      onPointerDown={() => controls.press(code)}
      onPointerLeave={() => controls.release(code)}
      onPointerUp={() => controls.release(code)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </button>
  )
}
