//! The body figure: what protects each part, and a button on each.

mod button;
mod paint;
mod shapes;
mod state;

use super::{Icon, harm_tag};
use crate::i18n;
use crate::i18n::Worded;
use button::{PartButton, PartProps};
use gambeson_rules::{Body, Character, Id, Part};
pub use paint::materials;
use paint::{Flesh, RoundState};
use state::PartState;
pub use state::{material_on, texture};
use yew::prelude::*;

/// A part's mean damage as text, and the class that shades it.
pub type Heat = (String, &'static str);

/// What stands beside each part.
#[derive(Clone, Copy, PartialEq)]
pub enum Beside {
    Nothing,
    /// The rolls of the location dice that land on it.
    Rolls,
    /// What an aim at it costs.
    Penalties,
}

impl Beside {
    pub fn while_aiming(is_aiming: bool) -> Self {
        if is_aiming { Self::Penalties } else { Self::Rolls }
    }
}

pub struct Figure<'a> {
    pub character: &'a Character,
    /// The number on each part, if it has one.
    pub value: &'a dyn Fn(&Part) -> Option<u32>,
    /// For a heat map.
    pub heat: Option<&'a dyn Fn(&Part) -> Heat>,
    /// `Some` where a tap picks a part: the one that is picked.
    pub picked: Option<Option<&'a Id>>,
    /// The part that a blow has just struck.
    pub struck: Option<&'a Id>,
    pub beside: Beside,
    pub ignore_cover: bool,
    /// `None` on paper.
    pub tap: Option<Callback<Id>>,
}

/// For each part in the body's order, a tiny figure with only that part filled. `None` for a body with no drawing.
pub fn legend(body: &Body) -> Option<Html> {
    let drawing = shapes::drawing(body)?;
    let figure = |part: &Part| {
        let outline = |&(id, outline): &(&str, &'static str)| {
            html! { <path class={(id == part.id.as_str()).then_some("meant")} d={outline} /> }
        };
        html! {
            <svg class="legend" viewBox="0 0 200 256">
                <title>{part.name.worded()}</title>{for drawing.parts.iter().map(outline)}
            </svg>
        }
    };
    Some(body.parts.iter().map(figure).collect())
}

/// Their shape, with each part in the colour of its armor. `None` for a body with no drawing.
pub fn thumbnail(character: &Character) -> Option<Html> {
    let part = |&(id, outline): &(&str, &'static str)| {
        let part = character.body.part(&id.into())?;
        Some(html! { <path class={format!("in-{}", texture(material_on(character, part)))} d={outline} /> })
    };
    let parts = shapes::drawing(&character.body)?.parts.iter().filter_map(part);
    Some(html! { <svg class="likeness" viewBox="0 0 200 256" aria-hidden="true">{for parts}</svg> })
}

impl Figure<'_> {
    pub fn html(&self) -> Html {
        let body = &self.character.body;
        // A drawing has room for three numbers on a part, or for one run.
        let is_crowded = |part: &Part| match &i18n::runs_of(&part.numbers)[..] {
            [_] => false,
            runs => runs.len() > 3 || runs.iter().any(|run| run.start() != run.end()),
        };
        let crowded = body.parts.iter().any(is_crowded);
        let Some(drawing) = shapes::drawing(body).filter(|_| !crowded) else {
            return html! {
                <div class="tiles" role="group" aria-label={t!("body")}>
                    {for body.parts.iter().map(|part| self.tile(part))}
                </div>
            };
        };
        let placed = drawing.parts.iter().zip(drawing.slots).filter_map(|((id, outline), slot)| {
            let part = body.part(&(*id).into())?;
            Some((part, self.state(part), *outline, slot))
        });
        let placed: Vec<_> = placed.collect();
        let lit = placed.iter().filter(|(part, ..)| self.picked.flatten() == Some(&part.id));
        html! {
            <div class="figure" role="group" aria-label={t!("body")}>
                <svg viewBox="0 0 200 256" aria-hidden="true">
                    <path class="ornament" d={drawing.ornament} />
                    {for placed.iter().map(|&(part, state, outline, _)| html! { <Flesh {outline} {state} heat={self.heat.map(|heat| heat(part).1)} /> })}
                    <g>{for lit.map(|(part, _, outline, _)| html! { <path key={part.id.as_str()} class="lit" d={*outline} /> })}</g>
                    if let Some(&(_, _, outline, _)) = placed.iter().find(|(part, ..)| self.struck == Some(&part.id)) {
                        <path class="flash" d={outline} />
                    }
                    {for placed.iter().map(|&(part, state, _, slot)| html! {
                        <RoundState {slot} {state} value={self.shown(part)} numbers={self.numbers(part)} beside={self.beside} />
                    })}
                    if drawing.parts.len() > 1 {
                        <text class="side" x="25" y="241">{t!("side-right")}</text>
                        <text class="side" x="175" y="241">{t!("side-left")}</text>
                    }
                </svg>
                {for placed
                    .iter()
                    .filter_map(|&(part, state, _, slot)| self.button(part, state, slot.class))
                    .map(|props| html! { <PartButton ..props /> })}
            </div>
        }
    }

    fn state(&self, part: &Part) -> PartState {
        let state = PartState::of(self.character, part);
        let is_covered = state.is_covered && !self.ignore_cover;
        match self.heat {
            // A heat map is about the next blow, and shows nothing of earlier ones.
            Some(_) => PartState { is_covered, is_shielded: state.is_shielded, ..PartState::default() },
            None => PartState { is_covered, ..state },
        }
    }

    fn numbers(&self, part: &Part) -> String {
        let numbers = if self.character.body.dice.sides().is_empty() { &[][..] } else { &part.numbers };
        if self.beside == Beside::Penalties {
            format!("−{}", part.aim_penalty)
        } else {
            i18n::list(i18n::runs(numbers))
        }
    }

    /// `None` on paper.
    fn button(&self, part: &Part, state: PartState, class: &'static str) -> Option<PartProps> {
        Some(PartProps {
            tap: self.tap.clone()?,
            id: part.id.clone(),
            name: part.name.clone(),
            state,
            value: (self.value)(part),
            mean: self.heat.map(|heat| heat(part).0),
            numbers: self.numbers(part),
            aiming: self.beside == Beside::Penalties,
            is_picked: self.picked.map(|picked| picked == Some(&part.id)),
            class,
        })
    }

    fn shown(&self, part: &Part) -> String {
        let value = || (self.value)(part).map(|value| value.to_string()).unwrap_or_default();
        self.heat.map_or_else(value, |heat| heat(part).0)
    }

    /// For a body that has no drawing.
    fn tile(&self, part: &Part) -> Html {
        let state = self.state(part);
        let face = html! {
            <>
                <span>{part.name.worded()}</span>
                <b>{self.shown(part)}{state.wear.map(|(_, whole)| html! { <small>{format!(" ({whole})")}</small> })}</b>
                <small>
                    {(self.beside == Beside::Rolls && !self.numbers(part).is_empty()).then(|| Icon::DIE.html())}
                    {(self.beside != Beside::Nothing).then(|| self.numbers(part))}
                    {state.is_shielded.then(|| Icon::SHIELD.html())}
                    {state.is_covered.then(|| Icon::COVER.html())}
                    {state.has_arrow.then(|| Icon::ARROW.html())}
                    {state.injury.map(|_| Icon::CLOSE.html())}
                    if let Some((left, full)) = state.points {
                        {if left < full { harm_tag(format!("{left}/{full}")) } else { super::tag(format!("{left}/{full}")) }}
                    } else {
                        {state.harm.map(|harm| harm_tag(format!("−{}", harm.total())))}
                    }
                </small>
            </>
        };
        let shade = self.heat.map_or(texture(state.material), |heat| heat(part).1);
        match self.button(part, state, "tile") {
            Some(props) => props.button().class(shade).face(face).html(),
            None => html! { <p class={classes!("button", "tile", shade)}>{face}</p> },
        }
    }
}
