import type { Role } from '@manyhands/protocol'
import { ROLE_NAMES } from './grants.ts'

const HOUR_MS = 3_600_000
const LIFETIMES_H = { 'Never expires': 0, 'For an hour': 1, 'For a day': 24, 'For a week': 168, 'For 30 days': 720 }

export const expiryIn = (hours: number) => (hours > 0 ? new Date(Date.now() + hours * HOUR_MS).toISOString() : null)

interface ExpiryProps {
  /** 0 is never. */
  hours: number
  /** Said in place of never. */
  longest?: string
  onChange(hours: number): void
}

export function ExpiryChoice({ hours, longest, onChange }: ExpiryProps) {
  return (
    <select
      className="input"
      aria-label="Expiry"
      value={hours}
      onChange={({ target }) => onChange(Number(target.value))}
    >
      {Object.entries(LIFETIMES_H).map(([text, choice]) => (
        <option key={text} value={choice}>
          {(choice === 0 && longest) || text}
        </option>
      ))}
    </select>
  )
}

interface RoleProps<Choice> {
  label: string
  role: Choice
  /** The text of each choice, if they are not just the roles. */
  choices?: Record<string, string>
  onChange(role: NoInfer<Choice>): void
}

export function RoleChoice<Choice extends string = Role>({
  label,
  role,
  choices = ROLE_NAMES,
  onChange,
}: RoleProps<Choice>) {
  return (
    <select
      className="input"
      aria-label={label}
      value={role}
      onChange={({ target }) => onChange(target.value as Choice)}
    >
      {Object.entries(choices).map(([choice, text]) => (
        <option key={choice} value={choice}>
          {text}
        </option>
      ))}
    </select>
  )
}
