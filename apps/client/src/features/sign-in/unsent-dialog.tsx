import { countUnsentEdits, discardUnsentEdits, type HttpClient } from '@manyhands/sdk/internal'
import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { sceneUrl } from '../../kernel/address.ts'
import { SwitchField } from '../../ui/fields.tsx'
import { FormDialog } from '../../ui/form-dialog.tsx'
import { countOf } from '../../ui/wording.ts'

interface Props {
  http: HttpClient
  count: number
  onSignOut(): Promise<void>
}

/** Unsent edits belong to the browser and not to a member, so whoever signs out must know that they leave them behind. */
export function UnsentDialog({ http, count, onSignOut }: Props) {
  const [discards, setDiscards] = useState(false)
  const { data: scenes } = useQuery({ queryKey: ['unsent', 'scenes'], queryFn: () => scenesWithUnsentEdits(http) })
  async function submit() {
    await onSignOut()
    if (discards) await discardUnsentEdits()
  }
  return (
    <FormDialog
      title={`Sign out with ${countOf(count, 'unsent edit')}?`}
      description="Open a scene to send its edits. Otherwise they stay in this browser, and are sent in the name of whoever next edits that scene here."
      verb={discards ? 'Discard and sign out' : 'Sign out anyway'}
      size="small"
      isDestructive={discards}
      onSubmit={submit}
    >
      {scenes?.map(({ id, name }) => (
        <a key={id} className="button" href={sceneUrl(id)}>
          <span className="truncated">Open “{name}”</span>
        </a>
      ))}
      <SwitchField label="Discard them" value={discards} onChange={setDiscards} />
    </FormDialog>
  )
}

async function scenesWithUnsentEdits(http: HttpClient) {
  const { scenes } = await http.listScenes()
  const counts = await Promise.all(scenes.map(({ id }) => countUnsentEdits(id)))
  return scenes.filter((_, index) => counts[index])
}
