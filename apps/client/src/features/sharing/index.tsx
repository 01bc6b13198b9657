import { Link } from 'lucide-react'
import { useMemo } from 'react'
import { sceneUrl, withToken } from '../../kernel/address.ts'
import type { Editor } from '../../kernel/editor.ts'
import { useEditor, useWatch } from '../../kernel/use-editor.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { CopyField } from './copy-field.tsx'
import { GrantManager } from './grant-manager.tsx'
import { linksOf, ROLE_NAMES } from './grants.ts'

export function activate({ overlays }: Editor) {
  overlays.add({ slot: 'top-actions', order: 10, component: ShareButton })
}

/** An owner makes new links, and never passes on their own token, which may be the admin's. */
function ShareButton() {
  const { http, sceneId, token } = useEditor()
  const { name, role, isClosed } = useWatch(['status'], ({ room }) => ({
    name: room.name,
    role: room.role,
    isClosed: room.status === 'closed',
  }))
  const links = useMemo(() => linksOf(http, sceneId), [http, sceneId])
  const description =
    role === 'owner'
      ? 'Anyone with a link can come in, with no account. Revoking a link puts out everyone who came by it.'
      : `Only an owner can make links. You can pass on the one that you came by, which ${ROLE_NAMES[role].toLowerCase()}.`
  const trigger = (
    <button type="button" className="button primary" disabled={isClosed}>
      <Link />
      Share
    </button>
  )
  return (
    <Dialog title={`Share “${name}”`} description={description} trigger={trigger}>
      {role === 'owner' ? <GrantManager grants={links} /> : <CopyField url={withToken(sceneUrl(sceneId), token)} />}
    </Dialog>
  )
}
