//! What is in view, and what fingers and the mouse mean.

use crate::platform::surface::{Input, Pixel};
use gambeson_rules::maps::Point;

/// Pixels across a cell.
const SMALLEST_CELL: f64 = 2.0;
const LARGEST_CELL: f64 = 140.0;
/// Pixels that a tap may slide.
const SLIDE: f64 = 8.0;

/// A point of the map in the units of its drawing, in which a cell is 120 across and distances are true.
pub fn drawn(point: Point) -> [f64; 2] {
    [f64::from(point.x), (f64::from(point.y) * Point::ROW_RATIO * 10.0).round() / 10.0]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// What lies in the middle, as it is [`drawn`].
    pub centre: [f64; 2],
    /// Pixels to a unit.
    pub scale: f64,
}

impl Camera {
    /// With all between these corners in a view of this size.
    pub fn showing(corners: [Point; 2], size: Pixel) -> Self {
        let [one, other] = corners.map(drawn);
        let scale = (size[0] / (other[0] - one[0])).min(size[1] / (other[1] - one[1]));
        Self {
            centre: [0, 1].map(|axis| f64::midpoint(one[axis], other[axis])),
            scale: scale.clamp(SMALLEST_CELL / 120.0, LARGEST_CELL / 240.0),
        }
    }

    pub fn pixel_of(self, drawn: [f64; 2]) -> Pixel {
        [0, 1].map(|axis| (drawn[axis] - self.centre[axis]) * self.scale)
    }

    pub fn point_at(self, pixel: Pixel) -> Point {
        let [x, y] = [0, 1].map(|axis| self.centre[axis] + pixel[axis] / self.scale);
        let whole = |units: f64| (units.round() as i32).clamp(-Point::FARTHEST / 2, Point::FARTHEST / 2);
        Point::new(whole(x), whole(y / Point::ROW_RATIO))
    }

    /// What lay at `from` lies at `to`, so many times as large.
    pub fn moved(self, from: Pixel, to: Pixel, by: f64) -> Self {
        let scale = (self.scale * by).clamp(SMALLEST_CELL / 120.0, LARGEST_CELL / 120.0);
        Self { centre: [0, 1].map(|axis| self.centre[axis] + from[axis] / self.scale - to[axis] / scale), scale }
    }

    /// The map is never lost from view.
    pub fn within(self, corners: [Point; 2]) -> Self {
        let [one, other] = corners.map(drawn);
        Self { centre: [0, 1].map(|axis| self.centre[axis].clamp(one[axis], other[axis])), ..self }
    }

    /// Moved just far enough to have `point` a cell inside a view of this size.
    pub fn revealing(self, point: Point, size: Pixel) -> Self {
        let at = self.pixel_of(drawn(point));
        let room = size.map(|side| (side / 2.0 - 120.0 * self.scale).max(0.0));
        self.moved(at, [0, 1].map(|axis| at[axis].clamp(-room[axis], room[axis])), 1.0)
    }
}

/// What is done on the map, other than moving the view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Tap(Point),
    Drag {
        from: Point,
        to: Point,
    },
    Drop {
        from: Point,
        to: Point,
    },
    /// A drag has been given up.
    Cancel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Gesture {
    #[default]
    Panning,
    /// It has not left the spot yet.
    Resting(Pixel),
    Dragging(Point),
}

#[derive(Clone, Debug, Default)]
pub struct Fingers {
    down: Vec<(i32, Pixel)>,
    gesture: Gesture,
}

impl Fingers {
    pub fn are_up(&self) -> bool {
        self.down.is_empty()
    }

    /// The middle of the first two, and how far apart they are.
    fn grip(&self) -> (Pixel, f64) {
        match self.down[..] {
            [(_, one), (_, other), ..] => (
                [0, 1].map(|axis| f64::midpoint(one[axis], other[axis])),
                (one[0] - other[0]).hypot(one[1] - other[1]).max(1.0),
            ),
            [(_, only)] => (only, 1.0),
            [] => ([0.0; 2], 1.0),
        }
    }

    fn give_up(&mut self) -> Option<Touch> {
        matches!(std::mem::take(&mut self.gesture), Gesture::Dragging(_)).then_some(Touch::Cancel)
    }

    /// One finger pans, unless it starts where something `can_be_dragged`. Two always pan and pinch.
    pub fn take(&mut self, input: Input, camera: &mut Camera, can_be_dragged: &dyn Fn(Point) -> bool) -> Option<Touch> {
        match input {
            Input::Zoom { by, at } => *camera = camera.moved(at, at, by),
            Input::Down { pointer, at, only_pans } => {
                self.down.retain(|(other, _)| *other != pointer);
                self.down.push((pointer, at));
                let given_up = self.give_up();
                if self.down.len() == 1 && !only_pans {
                    self.gesture = Gesture::Resting(at);
                }
                return given_up;
            }
            Input::Move { pointer, at } => {
                let place = self.down.iter().position(|(other, _)| *other == pointer)?;
                if let Gesture::Resting(start) = self.gesture {
                    ((at[0] - start[0]).hypot(at[1] - start[1]) > SLIDE).then_some(())?;
                    let from = camera.point_at(start);
                    self.gesture = if can_be_dragged(from) { Gesture::Dragging(from) } else { Gesture::Panning };
                }
                let (was, spread) = self.grip();
                self.down[place].1 = at;
                if let Gesture::Dragging(from) = self.gesture {
                    return Some(Touch::Drag { from, to: camera.point_at(at) });
                }
                let (now, new_spread) = self.grip();
                *camera = camera.moved(was, now, new_spread / spread);
            }
            Input::Up { pointer, at } => {
                self.down.retain(|(other, _)| *other != pointer);
                return match std::mem::take(&mut self.gesture) {
                    Gesture::Resting(start) => Some(Touch::Tap(camera.point_at(start))),
                    Gesture::Dragging(from) => Some(Touch::Drop { from, to: camera.point_at(at) }),
                    Gesture::Panning => None,
                };
            }
            Input::Cancel { pointer } => {
                self.down.retain(|(other, _)| *other != pointer);
                return self.give_up();
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn down(pointer: i32, x: f64) -> Input {
        Input::Down { pointer, at: [x, 0.0], only_pans: false }
    }

    fn slide(pointer: i32, x: f64) -> Input {
        Input::Move { pointer, at: [x, 0.0] }
    }

    fn up(pointer: i32, x: f64) -> Input {
        Input::Up { pointer, at: [x, 0.0] }
    }

    fn played(inputs: &[Input], drags: bool) -> (Vec<Touch>, Camera) {
        let (mut fingers, mut camera) = (Fingers::default(), Camera { centre: [0.0; 2], scale: 0.5 });
        (inputs.iter().filter_map(|input| fingers.take(*input, &mut camera, &|_| drags)).collect(), camera)
    }

    #[test]
    fn a_finger_taps_if_it_hardly_slides_and_otherwise_pans_or_drags() {
        assert_eq!(played(&[down(1, 10.0), slide(1, 15.0), up(1, 15.0)], true).0, [Touch::Tap(Point::new(20, 0))]);
        let stroke = [down(1, 10.0), slide(1, 60.0), up(1, 60.0)];
        assert_eq!(played(&stroke, false), (vec![], Camera { centre: [-100.0, 0.0], scale: 0.5 }));
        let (from, to) = (Point::new(20, 0), Point::new(120, 0));
        assert_eq!(played(&stroke, true).0, [Touch::Drag { from, to }, Touch::Drop { from, to }]);
    }

    #[test]
    fn a_second_finger_gives_a_drag_up_and_pinches_about_the_two() {
        let (touches, camera) =
            played(&[down(1, -20.0), slide(1, 0.0), down(2, 50.0), slide(2, 100.0), up(2, 100.0), up(1, 0.0)], true);
        assert_eq!((&touches[1..], camera), (&[Touch::Cancel][..], Camera { centre: [0.0; 2], scale: 1.0 }));
    }

    #[test]
    fn a_drag_that_the_browser_takes_over_drops_nothing() {
        assert_eq!(
            played(&[down(1, 0.0), slide(1, 30.0), Input::Cancel { pointer: 1 }, up(1, 30.0)], true).0[1..],
            [Touch::Cancel]
        );
    }
}
