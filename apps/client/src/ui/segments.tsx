import './list.css'

interface Props<Choice extends string> {
  /** The text of each. */
  choices: Record<Choice, string>
  chosen: Choice
  onChoose(choice: NoInfer<Choice>): void
}

/** A row of buttons, of which one is pressed. */
export function Segments<Choice extends string>({ choices, chosen, onChoose }: Props<Choice>) {
  return (
    <div className="segments">
      {(Object.keys(choices) as Choice[]).map((choice) => (
        <button key={choice} type="button" aria-pressed={choice === chosen} onClick={() => onChoose(choice)}>
          {choices[choice]}
        </button>
      ))}
    </div>
  )
}
