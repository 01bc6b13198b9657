import { EXPORT_PRESETS, type ExportFormat } from '@manyhands/protocol'
import { CircleCheck, Download, TriangleAlert } from 'lucide-react'
import { useState } from 'react'
import { z } from 'zod'
import { createStore, useStore } from 'zustand'
import { useWatch } from '../../kernel/use-editor.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { ChoiceField, SwitchField } from '../../ui/fields.tsx'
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
  { format: 'json', title: 'Scene alone', use: 'Without the models’ files. It imports back only on this server' },
] as const

const PRESETS = { none: 'None', game: 'Game', layout: 'Layout' }
const PRESET_USES = {
  none: 'The scene as it is drawn, with its components.',
  game: 'Ready to play: ids, colliders and triggers, and nothing that is editor only.',
  layout: 'As for a game, without models’ meshes: the engine places its own prefabs.',
}

const lastUsed = storedState(
  'export',
  z.object({
    format: z.enum(FORMATS.map(({ format }) => format)).catch('glb'),
    preset: z.enum(['none', ...EXPORT_PRESETS]).catch('none'),
  }),
)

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

/** The scene as text is always the whole scene. */
const isText = (format: ExportFormat) => format === 'zip' || format === 'json'

function ExportForm({ scope, at }: { scope: Scope; at: string | undefined }) {
  const { format: remembered, preset: chosen } = useStore(lastUsed)
  const selection = useWatch(['state'], ({ state }) => state.getState().selection)
  const [wantsSelection, setWantsSelection] = useState(scope === 'selection')
  const [hidden, setHidden] = useState(false)
  const [animations, setAnimations] = useState(true)
  const [unplaced, setUnplaced] = useState(false)
  const { state, start, reset } = useExport()
  const format = wantsSelection && isText(remembered) ? 'glb' : remembered
  const isWhole = isText(format)
  const preset = isWhole || chosen === 'none' ? undefined : chosen

  function choose(next: ExportFormat) {
    lastUsed.setState({ format: next })
    if (isText(next)) setWantsSelection(false)
  }

  const download = (partial: boolean) =>
    start({
      format,
      preset,
      at,
      hidden,
      animations,
      unplaced,
      partial,
      select: wantsSelection ? [...selection] : undefined,
    })

  return (
    <form
      className="export stack"
      onChange={reset}
      onSubmit={(event) => {
        event.preventDefault()
        download(false)
      }}
    >
      <fieldset aria-label="Format">
        {FORMATS.map((each) => (
          <label key={each.format} className="export-format">
            <input type="radio" name="format" checked={format === each.format} onChange={() => choose(each.format)} />
            <b>
              {each.title} <span className="muted">.{each.format}</span>
            </b>
            <span className="muted">{each.use}</span>
          </label>
        ))}
      </fieldset>
      {!isWhole && (
        <div className="export-preset">
          <ChoiceField
            label="Preset"
            choices={PRESETS}
            value={chosen}
            onChange={(preset) => lastUsed.setState({ preset })}
          />
          <p className="muted">{PRESET_USES[chosen]}</p>
        </div>
      )}
      <fieldset disabled={isWhole || at !== undefined || (selection.size === 0 && !wantsSelection)}>
        <SwitchField label="Only the selection" value={wantsSelection} onChange={setWantsSelection} />
      </fieldset>
      <fieldset disabled={isWhole}>
        <SwitchField label="Include hidden entities" value={hidden || isWhole} onChange={setHidden} />
        <SwitchField label="Include animations" value={animations || isWhole} onChange={setAnimations} />
      </fieldset>
      {isWhole && <SwitchField label="Include models that are not placed" value={unplaced} onChange={setUnplaced} />}
      <div role="status">{state.phase === 'done' && <Report {...state} />}</div>
      {state.phase === 'failed' && <Problem text={state.problem} />}
      {state.phase === 'failed' && state.lacksModel && (
        <button type="button" className="button" onClick={() => download(true)}>
          Download what is left
        </button>
      )}
      {state.phase === 'busy' ? (
        <Progress label={state.label} fraction={state.fraction} onCancel={reset} />
      ) : (
        <button type="submit" className="button primary" disabled={wantsSelection && selection.size === 0}>
          <Download />
          Download
        </button>
      )}
    </form>
  )
}

function Report({
  fileName,
  bytes,
  notes,
  importable,
}: {
  fileName: string
  bytes: number
  notes: string[]
  importable: boolean
}) {
  const size = bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`
  return (
    <div className="export-report">
      {importable ? (
        <p className="row">
          <CircleCheck />
          Exported “{fileName}”, {size}.{notes.length === 0 && ' Nothing was left out.'}
        </p>
      ) : (
        <p className="row problem">
          <TriangleAlert />“{fileName}”, {size}, is downloaded, but cannot be imported back.
        </p>
      )}
      {notes.map((note) => (
        <p key={note} className="muted">
          {note}
        </p>
      ))}
    </div>
  )
}
