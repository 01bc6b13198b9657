import { toast } from '../../ui/toasts.ts'
import './import-report.css'

/** Asks what to do with an import. The first answer is the likely one. Dismissing the question imports nothing. */
export function offerChoice(text: string, answers: { label: string; detail: string; run(): void }[]) {
  const body = (
    <div className="import-offer">
      {answers.map(({ label, detail, run }, at) => (
        <button
          key={label}
          type="button"
          className={at === 0 ? 'button primary' : 'button'}
          onClick={() => {
            dismiss()
            run()
          }}
        >
          <b>{label}</b> {detail}
        </button>
      ))}
    </div>
  )
  const dismiss = toast({ tone: 'info', text, body })
}
