import { type Checkpoint, type ExportRequest, LIMITS } from '@manyhands/protocol'
import { HttpClient } from '@manyhands/sdk/internal'
import { useState } from 'react'
import { HOME_URL, sceneUrl } from '../../app/address.ts'
import { tokenToMakeScenes } from '../../app/keyring.ts'
import { useEditor } from '../../editor/use-editor.ts'
import { ChoiceField } from '../../ui/fields.tsx'
import { toast } from '../../ui/toasts.ts'
import { sendEdits } from '../access.ts'
import { FormDialog } from '../form-dialog.tsx'
import { momentOfCheckpoint, nameOfCheckpoint } from '../moments.ts'
import { announceRewind } from '../revert/announce-rewind.ts'
import { review } from '../state.ts'

interface Props {
  checkpoint: Checkpoint
}

const FORMATS: Record<ExportRequest['format'], string> = {
  glb: 'Binary glTF (.glb)',
  gltf: 'glTF (.gltf)',
  zip: 'Scene text with its models (.zip)',
  json: 'Scene text (.json)',
}

const titleOf = (verb: string, checkpoint: Checkpoint) => `${verb} ${momentOfCheckpoint(checkpoint).title}`

export function SaveDialog() {
  const editor = useEditor()
  const [name, setName] = useState('')
  async function save() {
    await sendEdits(editor)
    await editor.room.review.createCheckpoint(name.trim())
    toast({ tone: 'info', text: `Saved the checkpoint “${name.trim()}”.` })
  }
  const description = 'Your edits are saved as you go. A checkpoint names this moment, so that you can come back to it.'
  return (
    <FormDialog
      title="Save a checkpoint"
      description={description}
      verb="Save"
      size="small"
      isReady={/\S/.test(name)}
      onSubmit={save}
    >
      <NameField value={name} onChange={setName} />
    </FormDialog>
  )
}

export function RestoreDialog({ checkpoint }: Props) {
  const editor = useEditor()
  async function restore() {
    await sendEdits(editor)
    const outcome = await editor.room.review.restore(checkpoint.id)
    review.setState({ preview: 'off' })
    announceRewind(editor, `Restored “${nameOfCheckpoint(checkpoint)}”.`, outcome)
  }
  const description =
    'The whole scene goes back to how it was, for everyone. A checkpoint is made first, so you can take this back.'
  return (
    <FormDialog title={titleOf('Restore', checkpoint)} description={description} verb="Restore" onSubmit={restore} />
  )
}

export function ExportDialog({ checkpoint }: Props) {
  const { http, sceneId } = useEditor()
  const [format, setFormat] = useState<ExportRequest['format']>('glb')
  async function download() {
    const { file, fileName, notes } = await http.exportScene(sceneId, { format, at: checkpoint.id })
    const href = URL.createObjectURL(file)
    Object.assign(document.createElement('a'), { href, download: fileName }).click()
    URL.revokeObjectURL(href)
    toast({ tone: 'info', text: `Exported ${fileName}.`, details: notes })
  }
  const description = 'Downloads the scene as it was then.'
  return (
    <FormDialog title={titleOf('Export', checkpoint)} description={description} verb="Export" onSubmit={download}>
      <ChoiceField label="Format" choices={FORMATS} value={format} onChange={setFormat} />
    </FormDialog>
  )
}

export function ForkDialog({ checkpoint }: Props) {
  const { room, sceneId, token } = useEditor()
  const [name, setName] = useState(`${room.name}, ${nameOfCheckpoint(checkpoint)}`.slice(0, LIMITS.sceneNameLength))
  async function fork() {
    const maker = new HttpClient(HOME_URL, tokenToMakeScenes() ?? token)
    const { id } = await maker.duplicateScene(sceneId, { at: checkpoint.id, name: name.trim(), token })
    const action = { label: 'Open', run: () => location.assign(sceneUrl(id)) }
    toast({ tone: 'info', text: `Made the scene “${name.trim()}”.`, action })
  }
  const description = 'Makes a new scene of your own from this checkpoint. This scene stays as it is.'
  return (
    <FormDialog
      title={titleOf('Fork', checkpoint)}
      description={description}
      verb="Fork"
      isReady={/\S/.test(name)}
      onSubmit={fork}
    >
      <NameField value={name} onChange={setName} />
    </FormDialog>
  )
}

export function DeleteDialog({ checkpoint }: Props) {
  const { room } = useEditor()
  async function remove() {
    await room.review.deleteCheckpoint(checkpoint.id)
    review.setState({ checkpoint: undefined })
  }
  const description = 'The checkpoint goes for good, for everyone. The scene stays as it is.'
  return (
    <FormDialog
      title={titleOf('Delete', checkpoint)}
      description={description}
      verb="Delete"
      isDestructive
      onSubmit={remove}
    />
  )
}

function NameField({ value, onChange }: { value: string; onChange(name: string): void }) {
  return (
    <label className="field">
      Name
      <input
        className="input"
        maxLength={LIMITS.sceneNameLength}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  )
}
