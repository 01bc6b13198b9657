import type { Content, LightContent } from '@manyhands/protocol'
import { KINDS as DECLARED, type IconName } from '@manyhands/scene'
import {
  Box,
  ChartNoAxesColumnIncreasing,
  Circle,
  Component,
  Cone,
  Cylinder,
  Folder,
  Lightbulb,
  type LucideIcon,
  Package,
  Pentagon,
  Rainbow,
  Spotlight,
  Square,
  SquareDashed,
  Sun,
  TriangleRight,
  Video,
} from 'lucide-react'

const ICONS: Record<IconName, LucideIcon> = {
  box: Box,
  sphere: Circle,
  cylinder: Cylinder,
  cone: Cone,
  plane: Square,
  ramp: TriangleRight,
  stairs: ChartNoAxesColumnIncreasing,
  arch: Rainbow,
  prism: Pentagon,
  folder: Folder,
  bulb: Lightbulb,
  camera: Video,
  package: Package,
  piece: Component,
}

/** How each kind of content is named and marked. */
export const KINDS = Object.fromEntries(
  Object.entries(DECLARED).map(([kind, { title, icon }]) => [kind, { title, icon: ICONS[icon] }]),
) as Record<Content['kind'], { title: string; icon: LucideIcon }>

export const HOLE = { title: 'Hole', icon: SquareDashed }

export const LIGHT_KINDS: Record<LightContent['type'], { title: string; icon: LucideIcon }> = {
  point: { title: 'Point light', icon: Lightbulb },
  spot: { title: 'Spot light', icon: Spotlight },
  directional: { title: 'Directional light', icon: Sun },
}
