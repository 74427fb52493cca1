//! The window on the map. A gesture only shifts what is drawn, and the drawing is made sharp again when it rests.

use super::camera::{Camera, Fingers, Touch};
use crate::platform;
use crate::platform::surface::{self, Input};
use crate::ui::{Button, Icon};
use gambeson_rules::maps::Point;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::prelude::*;

/// Pixels across a cell, below which it cannot be tapped.
const TAPPABLE: f64 = 26.0;
const REST_MILLISECONDS: u32 = 150;

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub ground: Html,
    /// Apart, so that a move does not paint the ground again.
    pub figures: Html,
    pub corners: [Point; 2],
    /// Shown at first, where the whole would be too small.
    pub closer: Option<[Point; 2]>,
    /// Brought in view whenever they change, the last one surely.
    pub follows: Vec<Point>,
    pub can_be_dragged: Callback<Point, bool>,
    pub touched: Callback<Touch>,
    pub keyed: Callback<KeyboardEvent>,
}

struct Viewport {
    window: NodeRef,
    layers: NodeRef,
    props: RefCell<Props>,
    fingers: RefCell<Fingers>,
    camera: Cell<Camera>,
    /// As the layers were last painted.
    painted: Cell<Camera>,
    moves: Cell<u32>,
}

impl Viewport {
    fn paint(&self) {
        let camera @ Camera { centre: [x, y], scale } = self.camera.get();
        self.painted.set(camera);
        surface::set_style(&self.layers, "transform", "none");
        surface::set_style(
            &self.layers,
            "--camera",
            &format!("matrix({scale},0,0,{scale},{},{})", -x * scale, -y * scale),
        );
        surface::set_style(&self.layers, "--pixel", &format!("{}px", 1.0 / scale));
    }

    fn look(self: &Rc<Self>, camera: Camera) {
        let camera = camera.within(self.props.borrow().corners);
        if self.camera.replace(camera) == camera {
            return;
        }
        let ([x, y], by) = (camera.pixel_of(self.painted.get().centre), camera.scale / self.painted.get().scale);
        // The layers are twice the window's size. Past that, its edge would be bare.
        let [width, height] = surface::size(&self.window);
        if x.abs() > width * (by - 0.5) || y.abs() > height * (by - 0.5) {
            return self.paint();
        }
        surface::set_style(&self.layers, "transform", &format!("translate({x}px,{y}px) scale({by})"));
        let (viewport, count) = (Rc::clone(self), self.moves.get().wrapping_add(1));
        self.moves.set(count);
        platform::later(REST_MILLISECONDS, move || _ = (viewport.moves.get() == count).then(|| viewport.paint()));
    }

    fn show(&self, closer: Option<[Point; 2]>) {
        let size = surface::size(&self.window);
        let whole = Camera::showing(self.props.borrow().corners, size);
        let closer = closer.filter(|_| whole.scale < TAPPABLE / 120.0).map(|corners| Camera::showing(corners, size));
        self.camera.set(
            closer.map_or(whole, |it| Camera { scale: it.scale.clamp(TAPPABLE / 120.0, 2.0 * TAPPABLE / 120.0), ..it }),
        );
        self.paint();
    }

    fn take(self: &Rc<Self>, input: Input) {
        let (mut camera, can_be_dragged) = (self.camera.get(), self.props.borrow().can_be_dragged.clone());
        let touch = self.fingers.borrow_mut().take(input, &mut camera, &|point| can_be_dragged.emit(point));
        self.look(camera);
        let touched = self.props.borrow().touched.clone();
        touch.into_iter().for_each(|touch| touched.emit(touch));
    }

    fn reveal(self: &Rc<Self>, points: &[Point]) {
        if self.fingers.borrow().are_up() {
            let size = surface::size(&self.window);
            self.look(points.iter().fold(self.camera.get(), |camera, point| camera.revealing(*point, size)));
        }
    }
}

fn layer(inside: &Html) -> Html {
    html! { <svg class="map-layer" aria-hidden="true"><svg x="50%" y="50%"><g class="camera">{inside.clone()}</g></svg></svg> }
}

#[component]
pub fn Stage(props: &Props) -> Html {
    let viewport = use_memo((), |()| {
        let camera = Cell::new(Camera { centre: [0.0; 2], scale: 1.0 });
        let (window, layers, fingers, moves) = Default::default();
        Viewport { window, layers, props: RefCell::new(props.clone()), fingers, painted: camera.clone(), camera, moves }
    });
    viewport.props.replace(props.clone());
    let own = Rc::clone(&viewport);
    use_effect_with((), move |()| surface::watch(&own.window.clone(), Rc::new(move |input| own.take(input))));
    let (own, closer) = (Rc::clone(&viewport), props.closer);
    use_effect_with(props.corners, move |_| own.show(closer));
    let own = Rc::clone(&viewport);
    use_effect_with(props.follows.clone(), move |points| own.reveal(points));

    let zoom = |label, icon, key, by: f64| {
        let own = Rc::clone(&viewport);
        Button::new(t!(label), move || own.take(Input::Zoom { by, at: [0.0; 2] })).only_icon(icon).key(key).html()
    };
    html! {
        <div class="map-stage">
            <div class="window" ref={viewport.window.clone()} tabindex="0" role="application" aria-label={t!("map-keys")} onkeydown={props.keyed.clone()}>
                <div class="map-layers" ref={viewport.layers.clone()}>{layer(&props.ground)}{layer(&props.figures)}</div>
            </div>
            <div class="zoom">{zoom("zoom-in", Icon::ADD, "+", 1.4)}{zoom("zoom-out", Icon::LESS, "-", 1.0 / 1.4)}</div>
        </div>
    }
}
