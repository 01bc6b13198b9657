import type { ComponentType, MarkerIcon } from '@manyhands/protocol'
import {
  Box,
  Cloud,
  Coins,
  Diamond,
  DoorOpen,
  Eye,
  Flag,
  Flame,
  Heart,
  KeyRound,
  type LucideIcon,
  MessageSquare,
  Music,
  PersonStanding,
  Route,
  Shield,
  Skull,
  Sparkles,
  Star,
  Sword,
  Target,
  ToggleRight,
  Volume2,
  Wrench,
  Zap,
} from 'lucide-react'
import { USUAL_MARKER } from '../render/world/markers.ts'

export const MARKER_FACES: Record<MarkerIcon, LucideIcon> = {
  diamond: Diamond,
  flag: Flag,
  person: PersonStanding,
  skull: Skull,
  heart: Heart,
  star: Star,
  coins: Coins,
  key: KeyRound,
  door: DoorOpen,
  switch: ToggleRight,
  bolt: Zap,
  flame: Flame,
  sword: Sword,
  shield: Shield,
  target: Target,
  box: Box,
  sound: Volume2,
  music: Music,
  cloud: Cloud,
  sparkles: Sparkles,
  eye: Eye,
  message: MessageSquare,
  route: Route,
  wrench: Wrench,
}

export const iconOfType = ({ icon = USUAL_MARKER.icon }: ComponentType) => MARKER_FACES[icon]

export function TypeIcon({ type }: { type: ComponentType }) {
  const Icon = iconOfType(type)
  return <Icon color={type.color ?? USUAL_MARKER.color} />
}
