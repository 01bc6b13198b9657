import { AxisWidget } from '../camera/axis-widget.tsx'
import { RideFrame } from '../camera/ride-frame.tsx'
import { FixtureMarks } from '../fixtures/fixture-marks.tsx'
import { MeasureMark } from '../measuring/measure-mark.tsx'
import { GazeMarks } from '../people/gaze-marks.tsx'
import './overlay.css'

/** What is drawn over the canvas by the page, where it stays sharp and can change without the scene being drawn. */
export function Overlay() {
  return (
    <div className="overlay">
      <div aria-hidden>
        <FixtureMarks />
        <GazeMarks />
      </div>
      <MeasureMark />
      <AxisWidget />
      <RideFrame />
    </div>
  )
}
