import type { Animation, Channel } from './gltf-schema.ts'

export type PosePath = 'translation' | 'rotation' | 'scale'

/** The node whose pose a channel sets, and which part of it. */
export function poseTargetOf({ target }: Channel): { node: number; path: PosePath } | undefined {
  const pointer = target.extensions?.KHR_animation_pointer?.pointer ?? `/nodes/${target.node}/${target.path}`
  const [, digits, path] = /^\/nodes\/(\d+)\/(translation|rotation|scale)$/.exec(pointer) ?? []
  return digits ? { node: Number(digits), path: path as PosePath } : undefined
}

/** The same animation with only these channels, and only the samplers that they use. */
export function withChannels(animation: Animation, channels: Channel[]): Animation {
  const used = [...new Set(channels.map(({ sampler }) => sampler))].sort((a, b) => a - b)
  const indices = new Map(used.map((sampler, index) => [sampler, index]))
  return {
    ...animation,
    channels: channels.map((channel) => ({ ...channel, sampler: indices.get(channel.sampler) ?? 0 })),
    samplers: used.flatMap((sampler) => animation.samplers[sampler] ?? []),
  }
}
