import { RefreshCw } from 'lucide-react'
import { useWatch } from '../editor/use-editor.ts'

/** The server puts it in the page. The development server does not. */
const OWN_BUILD = document.querySelector<HTMLMetaElement>('meta[name="manyhands-build"]')?.content

/** This page goes on working with the new server, but may ask for a file that it no longer has. */
export function UpgradeBanner() {
  const serverBuild = useWatch(({ room }) => room.serverBuild)
  if (!OWN_BUILD || !serverBuild || serverBuild === OWN_BUILD) return null
  return (
    <div className="floating banner row" role="status">
      <RefreshCw />
      <span>Manyhands has been upgraded. Reload when it suits you: your edits are kept.</span>
      <button type="button" className="button" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  )
}
