//! Who sits at the table, with which characters.

use crate::i18n::Worded;
use crate::state::live::{Seated, hosting, use_live};
use crate::state::store::use_world;
use crate::state::{Sheet, dialog, store};
use crate::ui::{Button, Dialog, Icon, bar, check};
use gambeson_live::{Decision, Key};
use gambeson_rules::play::World;
use gambeson_rules::{Name, Pool};
use yew::prelude::*;

fn row(seat: &Seated, world: &World) -> Html {
    let character = |Sheet { character, rules, .. }| {
        let (left, full) = (character.pools(&rules).hit_points, character.full_pools(&rules).hit_points);
        let name = (seat.characters.len() > 1 || character.name != seat.name).then(|| character.name.worded());
        html! {
            <span class="seated">
                <span>{name}</span>{" "}<b>{format!("{left} / {full}")}</b>
                {bar(Pool::HitPoints, left, character.damage.bruises, full)}
            </span>
        }
    };
    let (state, class) = if seat.is_live { (t!("mark-live"), "live") } else { (t!("seat-away"), "offline") };
    let detail = html! {
        <>
            {" "}<span class={classes!("tag", "mark", class)}>{state}</span>{" "}
            if seat.watches && seat.name != Name::stock("spectator") {
                <small>{t!("spectator")}</small>
            }
            if seat.is_too_old {
                <small>{t!("seat-too-old")}</small>
            }
            {for seat.characters.iter().filter_map(|id| Sheet::of(world, id)).map(character)}
        </>
    };
    let open = dialog::opener(html! { <SeatDialog seat={seat.key} /> });
    html! { <li>{Button::new(seat.name.worded(), open).with(detail).class("plain seat").html()}</li> }
}

#[component]
pub fn Seats() -> Html {
    let live = use_live();
    let world = use_world();
    let seats = live.open_table().map(|table| &table.seats[..]).unwrap_or_default();
    html! {
        <section class="card stack">
            <h2>{t!("seats")}</h2>
            if seats.is_empty() {
                <p class="empty">{t!("no-seats")}</p>
            } else {
                <ul class="seats">{for seats.iter().map(|seat| row(seat, &world))}</ul>
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    seat: Key,
}

#[component]
fn SeatDialog(&Props { seat: key }: &Props) -> Html {
    let live = use_live();
    let world = use_world();
    let Some((table, seat)) =
        live.open_table().and_then(|it| Some((it, it.seats.iter().find(|seat| seat.key == key)?)))
    else {
        return Dialog::new(t!("seats"), html! { <p>{t!("seat-is-gone")}</p> }).html();
    };
    let choice = |Sheet { who, character, .. }| {
        let name = character.name.worded();
        let label = match table.seat_of(&who).filter(|other| other.key != key) {
            Some(other) => t!("played-by", who = name, player = other.name),
            None => name,
        };
        let is_theirs = seat.characters.contains(&who);
        let give =
            move |gives: bool| _ = store::succeeded(hosting::decide(Decision::Give(who.clone(), gives.then_some(key))));
        check(label, is_theirs, give.into())
    };
    let body = html! {
        <>
            <h3>{t!("their-characters")}</h3>
            {for Sheet::lasting(&world).into_iter().chain(Sheet::extras(&world)).map(choice)}
            <small>{t!("remove-seat-hint")}</small>
        </>
    };
    let remove = Button::new(t!("remove-seat"), dialog::closing(hosting::on(Decision::Remove(key))));
    Dialog::new(seat.name.worded(), body).also(remove.icon(Icon::REMOVE).class("wide")).html()
}
