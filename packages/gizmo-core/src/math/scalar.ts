export const RAD_PER_DEG = Math.PI / 180
export const TURN_RAD = 2 * Math.PI

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value))
