import { Check, Copy } from 'lucide-react'
import { useRef, useState } from 'react'
import { isLoopback } from '../../kernel/address.ts'

/** A link, with a button that copies it. */
export function CopyField({ url, label = 'Link' }: { url: string; label?: string }) {
  const field = useRef<HTMLInputElement>(null)
  const [isCopied, setCopied] = useState(false)
  const copy = () => {
    field.current?.select()
    // `navigator.clipboard` does not exist on a plain-HTTP page. If this fails too, the link is left selected.
    setCopied(document.execCommand('copy'))
  }
  return (
    <>
      <div className="row">
        <input
          ref={field}
          className="input grow"
          aria-label={label}
          readOnly
          value={url}
          onFocus={({ target }) => target.select()}
        />
        <button type="button" className="button primary" onClick={copy}>
          {isCopied ? <Check /> : <Copy />}
          {isCopied ? 'Copied' : 'Copy'}
        </button>
      </div>
      {isLoopback() && (
        <p className="muted">
          This address works on this computer only. For others to come in, start the server with{' '}
          <code>--host 0.0.0.0</code> and open it by its network address.
        </p>
      )}
    </>
  )
}
