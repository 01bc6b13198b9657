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

/** Commander takes a variable that is set at all for true. */
export function resetSwitchesThatAreOff(command: Command) {
  for (const option of command.options.filter(({ required, optional }) => !required && !optional)) {
    const key = option.attributeName()
    const isOff = /^(0|false|no|off|)$/i.test(process.env[option.envVar ?? ''] ?? '')
    if (isOff && command.getOptionValueSource(key) === 'env') command.setOptionValue(key, option.negate)
  }
}

const DURATION_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000 }

/** Of a text like 30m, 12h or 7d. Of any other, NaN. */
export function durationMs(text: string) {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)([mhd])$/.exec(text) ?? []
  return Number(amount) * (DURATION_MS[unit] ?? Number.NaN)
}
