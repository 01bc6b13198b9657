import { CircleCheck, Download } from 'lucide-react'
import { type SubmitEvent, useState } from 'react'
import { z } from 'zod'
import { createStore, useStore } from 'zustand'
import { useWatch } from '../../kernel/use-editor.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { SwitchField } from '../../ui/fields.tsx'
import { Problem } from '../../ui/problem.tsx'
import { Progress } from '../../ui/progress.tsx'
import { storedState } from '../../ui/stored-state.ts'
import { useExport } from './use-export.ts'
import './export-dialog.css'

export type Scope = 'scene' | 'selection'

/** What the export dialog was opened for, while it is open. Without a moment, it is the present. */
export const exportDialog = createStore<{ scope: Scope | undefined; moment?: { at: string; title: string } }>(() => ({
  scope: undefined,
}))

const FORMATS = [
  { format: 'glb', title: 'Binary glTF', use: 'One compact file, for engines and the web' },
  { format: 'gltf', title: 'glTF', use: 'The same as JSON, with its data embedded' },
  { format: 'zip', title: 'Scene as text', use: 'The whole scene and its models, for git. It imports back as it was' },
  { format: 'json', title: 'Scene alone', use: 'Its entities, without the models’ files' },
] as const

const lastUsed = storedState('export', z.object({ format: z.enum(FORMATS.map(({ format }) => format)).catch('glb') }))

export function ExportDialog() {
  const { scope, moment } = useStore(exportDialog)
  if (!scope) return null
  const description = `Download the scene as it ${moment ? 'was then' : 'is now'}. Whatever the file cannot carry is listed afterwards.`
  return (
    <Dialog
      title={moment ? `Export ${moment.title}` : 'Export'}
      description={description}
      onClose={() => exportDialog.setState({ scope: undefined })}
    >
      <ExportForm scope={scope} at={moment?.at} />
    </Dialog>
  )
}

function ExportForm({ scope, at }: { scope: Scope; at: string | undefined }) {
  const { format } = useStore(lastUsed)
  const selection = useWatch(['state'], ({ state }) => state.getState().selection)
  const [wantsSelection, setWantsSelection] = useState(scope === 'selection')
  const [hidden, setHidden] = useState(false)
  const { state, start, reset } = useExport()
  const isText = format === 'zip' || format === 'json'
  const isOfSelection = wantsSelection && !isText

  function submit(event: SubmitEvent) {
    event.preventDefault()
    start({ format, at, hidden, select: isOfSelection ? [...selection] : undefined })
  }

  return (
    <form className="export stack" onSubmit={submit} onChange={reset}>
      <fieldset aria-label="Format">
        {FORMATS.map((each) => (
          <label key={each.format} className="export-format">
            <input
              type="radio"
              name="format"
              checked={format === each.format}
              onChange={() => lastUsed.setState({ format: each.format })}
            />
            <b>
              {each.title} <span className="muted">.{each.format}</span>
            </b>
            <span className="muted">{each.use}</span>
          </label>
        ))}
      </fieldset>
      <fieldset disabled={isText || at !== undefined || (selection.size === 0 && !wantsSelection)}>
        <SwitchField label="Only the selection" value={isOfSelection} onChange={setWantsSelection} />
      </fieldset>
      <fieldset disabled={isText}>
        <SwitchField label="Include hidden entities" value={hidden || isText} onChange={setHidden} />
      </fieldset>
      <div role="status">{state.phase === 'done' && <Report {...state} />}</div>
      {state.phase === 'failed' && <Problem text={state.problem} />}
      {state.phase === 'busy' ? (
        <Progress label={state.label} fraction={state.fraction} onCancel={reset} />
      ) : (
        <button type="submit" className="button primary" disabled={isOfSelection && selection.size === 0}>
          <Download />
          Download
        </button>
      )}
    </form>
  )
}

function Report({ fileName, bytes, notes }: { fileName: string; bytes: number; notes: string[] }) {
  const size = bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`
  return (
    <div className="export-report">
      <p className="row">
        <CircleCheck />
        Exported “{fileName}”, {size}.{notes.length === 0 && ' Nothing was left out.'}
      </p>
      {notes.map((note) => (
        <p key={note} className="muted">
          {note}
        </p>
      ))}
    </div>
  )
}
