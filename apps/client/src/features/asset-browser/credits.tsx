import type { Credit } from '@manyhands/protocol'
import { Fragment } from 'react'
import { Dialog } from '../../ui/dialog.tsx'

const PARTS = { author: 'Author', license: 'Licence', source: 'Source', copyright: 'Copyright' } as const

/** Short enough for a card. Some sites put an address in brackets after each name. */
export function creditLine(credits: readonly Credit[]): string {
  const distinct = (texts: (string | undefined)[]) => [
    ...new Set(texts.flatMap((text) => text?.replace(/\s*\(https?:.*\)$/, '') ?? [])),
  ]
  const makers = distinct(credits.map(({ author, copyright }) => author ?? copyright))
  return [...distinct(credits.map(({ license }) => license)), ...makers].join(' · ')
}

export function CreditsDialog({
  name,
  credits,
  onClose,
}: {
  name: string
  credits: readonly Credit[]
  onClose(): void
}) {
  return (
    <Dialog
      title={`Credits of “${name}”`}
      description="As its file gives them. Every export carries them."
      onClose={onClose}
    >
      {credits.map((credit) => (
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
