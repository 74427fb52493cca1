//! The body figure: what protects each part, and a button on each.

mod shapes;

use super::{Button, Icon};
use crate::i18n;
use crate::i18n::Worded;
use gambeson_rules::{Character, Id, Material, Part};
use shapes::Slot;
use yew::prelude::*;

/// A part's mean damage as text, and the class that shades it.
pub type Heat = (String, &'static str);

pub struct Figure<'a> {
    pub character: &'a Character,
    /// The number on each part, if it has one.
    pub value: &'a dyn Fn(&Part) -> Option<u32>,
    /// For a heat map.
    pub heat: Option<&'a dyn Fn(&Part) -> Heat>,
    /// `Some` where a tap picks a part: the one that is picked.
    pub picked: Option<Option<&'a Id>>,
    /// Shows the penalties in place of the dice numbers.
    pub aiming: bool,
    pub ignore_cover: bool,
    /// `None` on paper.
    pub tap: Option<Callback<Id>>,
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
        let placed = drawing
            .parts
            .iter()
            .zip(drawing.slots)
            .filter_map(|((id, outline), slot)| Some((body.part(&(*id).into())?, *outline, slot)));
        html! {
            <div class="figure" role="group" aria-label={t!("body")}>
                <svg viewBox="0 0 200 256" aria-hidden="true">
                    <path class="ornament" d={drawing.ornament} />
                    {for placed.clone().map(|(part, outline, slot)| self.part(part, outline, slot))}
                    if drawing.parts.len() > 1 {
                        <text class="side" x="21" y="210">{t!("side-right")}</text>
                        <text class="side" x="179" y="210">{t!("side-left")}</text>
                    }
                </svg>
                {for placed
                    .filter(|_| self.tap.is_some())
                    .map(|(part, _, slot)| self.button(part).class(slot.class).face(Html::default()).html())}
            </div>
        }
    }

    fn is_covered(&self, part: &Part) -> bool {
        !self.ignore_cover && self.character.covers.iter().any(|cover| cover.hides.includes(part))
    }

    fn numbers(&self, part: &Part) -> Vec<String> {
        if self.aiming { vec![format!("−{}", part.aim_penalty)] } else { i18n::runs(&part.numbers) }
    }

    fn spoken(&self, part: &Part) -> String {
        let facts = [
            Some(part.name.worded()),
            (self.value)(part).map(|value| t!("part-protection", value = value)),
            self.heat.map(|heat| t!("part-mean", mean = heat(part).0)),
            self.character.shield_on(&part.id).map(|_| t!("name-shield").lowered()),
            self.is_covered(part).then(|| t!("name-cover").lowered()),
            Some(t!(
                if self.aiming { "part-penalty" } else { "part-numbers" },
                numbers = i18n::list(self.numbers(part))
            )),
        ];
        i18n::list(facts.into_iter().flatten())
    }

    fn button(&self, part: &Part) -> Button {
        let tap = self.tap.clone();
        let id = part.id.clone();
        let button = Button::new(self.spoken(part), move || tap.iter().for_each(|tap| tap.emit(id.clone())));
        match self.picked {
            Some(picked) => button.pressed(picked == Some(&part.id)),
            None => button,
        }
    }

    fn shown(&self, part: &Part) -> String {
        let value = || (self.value)(part).map(|value| value.to_string()).unwrap_or_default();
        self.heat.map_or_else(value, |heat| heat(part).0)
    }

    fn shade(&self, part: &Part) -> &'static str {
        if let Some(heat) = self.heat {
            return heat(part).1;
        }
        match self
            .character
            .best_piece_on(&part.id)
            .filter(|_| self.character.armor_on(&part.id) > 0)
            .map(|piece| piece.material)
        {
            None => "bare",
            Some(Material::Soft) => "soft",
            Some(Material::Flexible) => "flexible",
            Some(_) => "rigid",
        }
    }

    /// For a body that has no drawing.
    fn tile(&self, part: &Part) -> Html {
        let face = html! {
            <>
                <span>{part.name.worded()}</span>
                <b>{self.shown(part)}</b>
                <small>
                    {self.numbers(part).join(" ")}
                    {self.character.shield_on(&part.id).map(|_| Icon::SHIELD.html())}
                    {self.is_covered(part).then(|| Icon::COVER.html())}
                </small>
            </>
        };
        match self.tap {
            Some(_) => self.button(part).class("tile").class(self.shade(part)).face(face).html(),
            None => html! { <p class="button tile">{face}</p> },
        }
    }

    fn part(&self, part: &Part, outline: &'static str, slot: &Slot) -> Html {
        let picked = (self.picked.flatten() == Some(&part.id)).then_some("picked");
        let value = self.shown(part);
        let marks = [
            self.character.shield_on(&part.id).map(|_| "M-5-5h10v5q0 5-5 7-5-2-5-7z"),
            self.is_covered(part).then_some("M-6-5h5v4h-5zm6 0h6v4H0zM-6 0h8v5h-8zm9 0h3v5H3z"),
        ];
        let marks: Vec<_> = marks.into_iter().flatten().collect();
        let mark =
            |(x, d): (i32, &&'static str)| html! { <path class="mark" d={*d} transform={at(x, slot.value.1 - 18)} /> };
        let numbers = self.numbers(part);
        let number = |(x, text): (i32, &String)| {
            html! {
                <g class={if self.aiming { "die penalty" } else { "die" }} transform={at(x, slot.numbers.1)}>
                    <rect
                        x={if text.len() > 4 { "-19" } else { "-9.5" }}
                        y="-9"
                        width={if text.len() > 4 { "38" } else { "19" }}
                        height="18"
                        rx="4"
                    />
                    <text y="4">{text}</text>
                </g>
            }
        };
        html! {
            <g class={format!("part {} {}", self.shade(part), picked.unwrap_or(""))}>
                <path class="outline" d={outline} />
                <text
                    class={if value.len() > 2 { "value long" } else { "value" }}
                    transform={at(slot.value.0, slot.value.1 + 9)}
                >
                    {value}
                </text>
                {for spread(slot.marks, 13, marks.len()).zip(&marks).map(mark)}
                {for spread(slot.numbers.0, 21, numbers.len()).zip(&numbers).map(number)}
            </g>
        }
    }
}

fn at(x: i32, y: i32) -> String {
    format!("translate({x} {y})")
}

/// The centres of `count` things in a row.
fn spread(centre: i32, pitch: i32, count: usize) -> impl Iterator<Item = i32> {
    (0..count as i32).map(move |index| centre + (2 * index + 1 - count as i32) * pitch / 2)
}
