import type { Asset, Credit } from '@manyhands/protocol'
import { useQuery } from '@tanstack/react-query'
import { Fragment } from 'react'
import { useEditor } from '../../kernel/use-editor.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { closeDialog } from '../../ui/form-dialog.tsx'
import { Problem } from '../../ui/problem.tsx'
import { describe } from './descriptions.ts'

const PARTS = { author: 'Author', license: 'Licence', source: 'Source', copyright: 'Copyright' } as const

/** Short enough for a card. Some sites put an address in brackets after each name. */
export function creditLine(credits: readonly Credit[]): string {
  const distinct = (texts: (string | undefined)[]) => [
    ...new Set(texts.flatMap((text) => text?.replace(/\s*\(https?:.*\)$/, '') ?? [])),
  ]
  const makers = distinct(credits.map(({ author, copyright }) => author ?? copyright))
  return [...distinct(credits.map(({ license }) => license)), ...makers].join(' · ')
}

export function CreditsDialog({ asset }: { asset: Asset }) {
  const editor = useEditor()
  const { data, error } = useQuery({ queryKey: ['credits', asset.hash], queryFn: () => describe(editor, asset) })
  return (
    <Dialog
      title={`Credits of “${asset.name}”`}
      description="As its file gives them. Every export carries them."
      onClose={closeDialog}
    >
      <Problem text={error?.message} />
      {data?.credits.length === 0 && <p>Its file names no author and no licence.</p>}
      {data?.credits.map((credit) => (
        <section key={JSON.stringify(credit)} className="asset-credit">
          {credit.title && <b>{credit.title}</b>}
          <dl>
            {(Object.keys(PARTS) as (keyof typeof PARTS)[])
              .filter((part) => credit[part])
              .map((part) => (
                <Fragment key={part}>
                  <dt className="muted">{PARTS[part]}</dt>
                  <dd>{credit[part]}</dd>
                </Fragment>
              ))}
          </dl>
        </section>
      ))}
    </Dialog>
  )
}
