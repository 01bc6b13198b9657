import { CONTENT_DEFAULTS } from '@manyhands/protocol'
import type { Command } from '@manyhands/scene'
import { useEffect, useRef, useState } from 'react'
import { HexColorPicker } from 'react-colorful'
import { reasonOf, runEdit } from '../../kernel/edits.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { Popover } from '../../ui/popover.tsx'
import { toastProblem } from '../../ui/toasts.ts'
import { readColor } from './color-text.ts'
import { InspectorEntry } from './inspector-entry.tsx'
import { liveEdit } from './live-edit.ts'
import type { Scrub } from './values.ts'

/** Easy to tell apart in a greybox. */
const PRESETS = {
  Grey: CONTENT_DEFAULTS.shape.color,
  Slate: '#565d6d',
  White: '#ffffff',
  Red: '#d9574a',
  Orange: '#e8913a',
  Yellow: '#e9c84b',
  Green: '#6fae5c',
  Blue: '#4f8fdb',
  Brown: '#9a6b43',
}

interface Props {
  /** Undefined where the selected entities differ. */
  value: string | undefined
  isReadOnly: boolean
  commandsFor(color: string): Command[]
}

export function ColorField({ commandsFor, ...props }: Props) {
  const editor = useEditor()
  const change = (color: string) => reasonOf(runEdit(editor, commandsFor(color)))
  return (
    <div className="setting">
      <span>Colour</span>
      <ColorControl {...props} label="Colour" change={change} scrub={() => liveEdit(editor, commandsFor)} />
    </div>
  )
}

interface ControlProps extends Omit<Props, 'commandsFor'> {
  label: string
  /** Gives the reason if it cannot be made. */
  change(color: string): string | undefined
  scrub(): Scrub<string>
}

export function ColorControl(props: ControlProps) {
  const { label, value, isReadOnly, change } = props

  function enter(text: string) {
    const color = readColor(text)
    return color ? change(color) : 'Type a colour such as #ff8800, 255 136 0 or orange.'
  }

  const swatch = <button type="button" className="color-swatch" disabled={isReadOnly} style={{ background: value }} />
  return (
    <div className="color-field">
      <Popover title="Pick a colour" trigger={swatch}>
        <Picker {...props} />
      </Popover>
      <InspectorEntry label={label} value={value} readOnly={isReadOnly} onEnter={enter} />
    </div>
  )
}

function Picker({ value = PRESETS.Grey, isReadOnly, change, scrub }: ControlProps) {
  const edit = useRef<Scrub<string>>(undefined)
  /** The scene lags a little behind a drag, and must not pull the picker back. */
  const [dragged, setDragged] = useState<string>()

  useEffect(() => {
    const stop = new AbortController()
    const end = (how: 'commit' | 'cancel') => {
      edit.current?.[how]()
      edit.current = undefined
      setDragged(undefined)
    }
    for (const type of ['mouseup', 'touchend', 'touchcancel', 'keyup', 'blur']) {
      addEventListener(type, () => end('commit'), { signal: stop.signal })
    }
    return () => {
      stop.abort()
      // Escape closed the picker in the middle of a drag.
      end('cancel')
    }
  }, [])

  function drag(color: string) {
    if (isReadOnly) return
    setDragged(color)
    edit.current ??= scrub()
    edit.current.move(color)
  }

  return (
    <>
      <HexColorPicker className="color-picker" color={dragged ?? value} onChange={drag} />
      <div className="color-presets">
        {Object.entries(PRESETS).map(([name, color]) => (
          <button
            key={name}
            type="button"
            className="color-swatch"
            aria-label={name}
            disabled={isReadOnly}
            style={{ background: color }}
            onClick={() => toastProblem(change(color))}
          />
        ))}
      </div>
    </>
  )
}
