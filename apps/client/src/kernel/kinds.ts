import type { Content, LightContent } from '@manyhands/protocol'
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
  Spotlight,
  Square,
  Sun,
  TriangleRight,
  Video,
} from 'lucide-react'

/** How each kind of content is named and marked. */
export const KINDS: Record<Content['kind'], { title: string; icon: LucideIcon }> = {
  box: { title: 'Box', icon: Box },
  sphere: { title: 'Sphere', icon: Circle },
  cylinder: { title: 'Cylinder', icon: Cylinder },
  cone: { title: 'Cone', icon: Cone },
  plane: { title: 'Plane', icon: Square },
  ramp: { title: 'Ramp', icon: TriangleRight },
  stairs: { title: 'Stairs', icon: ChartNoAxesColumnIncreasing },
  group: { title: 'Group', icon: Folder },
  light: { title: 'Light', icon: Lightbulb },
  camera: { title: 'Camera', icon: Video },
  model: { title: 'Model', icon: Package },
  part: { title: 'Part', icon: Component },
}

export const LIGHT_KINDS: Record<LightContent['type'], { title: string; icon: LucideIcon }> = {
  point: { title: 'Point light', icon: Lightbulb },
  spot: { title: 'Spot light', icon: Spotlight },
  directional: { title: 'Directional light', icon: Sun },
}
