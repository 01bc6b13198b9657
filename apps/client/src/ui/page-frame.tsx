import type { ReactNode } from 'react'
import { ShownDialog } from './form-dialog.tsx'
import './page-frame.css'

/** Around the pages that are not the editor. `extra` goes at the end of the header. */
export function PageFrame({
  title = 'Manyhands',
  extra,
  children,
}: {
  title?: string
  extra?: ReactNode
  children: ReactNode
}) {
  return (
    <main className="page-frame stack">
      <header className="row">
        <img src="favicon.svg" alt="" width={24} height={24} />
        <h1 className="grow">{title}</h1>
        {extra}
      </header>
      {children}
      <ShownDialog />
    </main>
  )
}
