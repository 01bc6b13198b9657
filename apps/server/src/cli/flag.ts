import { Option } from 'commander'

/** Every flag can be given as a variable too. */
export function flag(usage: string, description: string) {
  const option = new Option(usage, description)
  return option.env(`MANYHANDS_${option.name().toUpperCase().replaceAll('-', '_')}`)
}
