import type { ReactNode } from 'react'
import './fields.css'
import './options-bar.css'

/** The settings of a tool, or of the view, in a strip under the toolbar. */
export function OptionsBar({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="floating options-bar" aria-label={title}>
      {children}
    </section>
  )
}

export function Option({ caption, children }: { caption: string; children: ReactNode }) {
  return (
    <span className="option">
      <span className="muted">{caption}</span>
      {children}
    </span>
  )
}
