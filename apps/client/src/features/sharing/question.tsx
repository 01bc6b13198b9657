import './sharing.css'

interface Props {
  text: string
  verb: string
  onCancel(): void
  onConfirm(): void
}

/** Asked in place, under the row that it is about. */
export function Question({ text, verb, onCancel, onConfirm }: Props) {
  return (
    <div className="revoke-question row" role="alert">
      <span className="grow">{text}</span>
      <button type="button" className="button" ref={focus} onClick={onCancel}>
        Cancel
      </button>
      {/* Opening the question may scroll this button under the second click of a double click. */}
      <button type="button" className="button danger" onClick={({ detail }) => detail < 2 && onConfirm()}>
        {verb}
      </button>
    </div>
  )
}

export const focus = (element: HTMLElement | null) => element?.focus()
