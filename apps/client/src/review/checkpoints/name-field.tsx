import { LIMITS } from '@manyhands/protocol'

export function NameField({ value, onChange }: { value: string; onChange(name: string): void }) {
  return (
    <label className="field">
      Name
      <input
        className="input"
        maxLength={LIMITS.sceneNameLength}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  )
}
