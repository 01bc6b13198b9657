import './avatar.css'

const initialsOf = (name: string) =>
  name
    .trim()
    .split(/\s+/, 2)
    .map(([initial]) => initial)
    .join('')
    .toUpperCase()

export function Avatar({ name, color }: { name: string; color: string }) {
  return (
    <span
      className="avatar"
      role="img"
      aria-label={name}
      data-initials={initialsOf(name)}
      style={{ background: color }}
    />
  )
}
