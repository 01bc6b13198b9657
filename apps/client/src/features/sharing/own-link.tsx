import { type Access, SESSION_PREFIX } from '@manyhands/protocol'
import { useState } from 'react'
import { CopyField } from './copy-field.tsx'
import './sharing.css'

const POWERS: Record<Access['kind'], string> = {
  admin: 'is the admin of this server',
  member: 'is you, in all your scenes',
  link: 'is an owner of this scene',
}

/** An owner's own token is not for passing on, so it stays off the screen until they ask. */
export function OwnLink({ url, kind }: { url: string; kind: Access['kind'] | undefined }) {
  const [isOpen, setOpen] = useState(false)
  const isSession = url.includes(`#token=${SESSION_PREFIX}`)
  return (
    <details className="own-link" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Your own link</summary>
      {isOpen && (
        <div className="stack">
          <p className="muted">
            {isSession ? 'It works until this session ends.' : 'It gets you back in if this browser forgets you.'} Keep
            it to yourself: whoever has it {kind ? POWERS[kind] : 'can do all that you can'}.
          </p>
          <CopyField url={url} label="Your own link" />
        </div>
      )}
    </details>
  )
}
