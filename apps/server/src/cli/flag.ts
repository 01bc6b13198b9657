import { type Command, Option } from 'commander'

/** The admin token has no flag. The others are for the project's own tests and scripts. */
const WITHOUT_FLAG = ['MANYHANDS_ADMIN_TOKEN', 'MANYHANDS_SOAK', 'MANYHANDS_GLTF_SAMPLES', 'MANYHANDS_DEV_SERVER']

/** Every flag can be given as a variable too. */
export function flag(usage: string, description: string) {
  const option = new Option(usage, description)
  return option.env(`MANYHANDS_${option.name().toUpperCase().replaceAll('-', '_')}`)
}

/** Those that look like ours, but that no command reads. */
export function unknownVariables({ commands }: Command) {
  const known = new Set([...WITHOUT_FLAG, ...commands.flatMap(({ options }) => options.map(({ envVar }) => envVar))])
  return Object.keys(process.env).filter((name) => name.startsWith('MANYHANDS_') && !known.has(name))
}
