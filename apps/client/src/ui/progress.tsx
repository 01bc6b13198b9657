import './progress.css'

interface Props {
  label: string
  /** From 0 to 1. Without it, the bar shows only that something is going on. */
  fraction: number | undefined
  onCancel(): void
}

export function Progress({ label, fraction, onCancel }: Props) {
  return (
    <div className="progress">
      <span className="muted">{label}</span>
      <progress aria-label={label} value={fraction} />
      <button type="button" className="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  )
}
