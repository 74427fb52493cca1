//! What the fallen carried, and handing it out.

use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::store::use_world;
use crate::state::{Sheet, dialog, store, toast};
use crate::ui::{Button, NumberInput, use_draft};
use gambeson_rules::play::{Action, Loot, World};
use gambeson_rules::{Fight, Id, Name};
use std::collections::BTreeMap;
use yew::prelude::*;

/// Its id, its name, and how many there are where it can be divided.
fn heap(loot: &Loot) -> Option<(&Id, &Name, Option<u32>)> {
    match loot {
        Loot::Gear(gear) => Some((gear.id(), gear.name(), None)),
        Loot::Item(item) => Some((&item.id, &item.name, Some(item.count))),
        Loot::Counter(counter) => Some((&counter.id, &counter.name, Some(counter.value))),
    }
}

fn facts(loot: &Loot, Sheet { character, rules, .. }: &Sheet) -> String {
    match loot {
        Loot::Gear(gear) => i18n::whole_item(gear, character, rules),
        Loot::Item(item) => i18n::item_facts(item),
        _ => String::new(),
    }
}

/// All that is left to hand out, such as "Silver × 10".
pub fn names(fight: &Fight, world: &World) -> Vec<String> {
    let mut counts = BTreeMap::<String, u32>::new();
    for loot in world.fallen(fight).into_iter().filter_map(|id| world.character(id).ok()).flat_map(|one| one.loot()) {
        if let Some((_, name, count)) = heap(&loot) {
            let sum = counts.entry(name.worded()).or_default();
            *sum = sum.saturating_add(count.unwrap_or(1));
        }
    }
    counts.into_iter().map(|(name, count)| if count > 1 { format!("{name} × {count}") } else { name }).collect()
}

pub fn card(fight: &Fight, takers: &[Id], world: &World) -> Option<Html> {
    let of_one = |sheet: Sheet| {
        let row = |loot: &Loot| {
            let (_, name, count) = heap(loot)?;
            let open = dialog::opener(
                html! { <HandOut from={sheet.who.clone()} loot={loot.clone()} takers={takers.to_vec()} /> },
            );
            let button =
                Button::new(name.worded(), open).row(facts(loot, &sheet)).class("plain").enabled(!takers.is_empty());
            Some(
                html! { <li>{button.with_aside(count.map(|count| count.to_string()).unwrap_or_default()).html()}</li> },
            )
        };
        html! { <><h3>{sheet.character.name.worded()}</h3><ul class="ruled">{for sheet.character.loot().iter().filter_map(row)}</ul></> }
    };
    let fallen: Vec<Html> = world.fallen(fight).into_iter().filter_map(|id| Sheet::of(world, id)).map(of_one).collect();
    (!fallen.is_empty()).then(
        || html! { <section class="card stack loot" aria-label={t!("loot")}><h2>{t!("loot")}</h2>{for fallen}</section> },
    )
}

#[derive(Properties, PartialEq)]
struct Props {
    from: Id,
    loot: Loot,
    takers: Vec<Id>,
}

#[component]
fn HandOut(Props { from, loot, takers }: &Props) -> Html {
    let world = use_world();
    let count = heap(loot).and_then(|(_, _, count)| count);
    let draft = use_draft(|| NumberInput::new(count.or(Some(1))).within(1..=count.unwrap_or(1) as i32));
    let Some((what, name, _)) = heap(loot) else { return Html::default() };
    let among = |takers: Vec<Id>| {
        let from = from.clone();
        let what = what.clone();
        let takers = world.poorest_first(&takers, name);
        draft.save(move |input| {
            let action = match count {
                Some(_) => Action::share_out(&from, &what, input.value()?, &takers, &random::id()),
                None => Action::Give {
                    from: from.clone(),
                    gear: what.clone(),
                    to: takers.first()?.clone(),
                    id: random::id(),
                },
            };
            Some(store::attempt(action).inspect(|events| toast::tell(events)))
        })
    };
    let taker = |to: &Id| Some(Button::emitting(world.name(to).ok()?.worded(), among(vec![to.clone()])).html());
    let can_be_divided = count > Some(1) && takers.len() > 1;
    let body = html! {
        <>
            {(count > Some(1)).then(|| draft.stepper(t!("how-many"), |input| input).html())}
            <div class="kinds">{for takers.iter().filter_map(taker)}</div>
            {takers.iter().any(|who| world.character(who).is_err()).then(|| html! { <small>{t!("loot-by-hand")}</small> })}
        </>
    };
    let divide = can_be_divided.then(|| Button::emitting(t!("divide-it"), among(takers.clone())).class("wide").once());
    draft.dialog(name.worded(), body).also_if(divide).html()
}
