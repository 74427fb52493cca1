//! What a fight has left: wounds, lasting effects and repairs due.

use crate::editors::copy::copy;
use crate::editors::{backup, party, share};
use crate::i18n;
use crate::i18n::Worded;
use crate::state::{OpenFight, Route, Sheet, store};
use crate::ui::{Button, Icon};
use gambeson_live::access::told_fight;
use gambeson_rules::play::{CombatantSummary, World};
use gambeson_rules::{Fight, HouseRules, Id, Pool, Side};
use yew::prelude::*;

/// What the fight has left of one who fought in it.
struct Entry {
    name: String,
    /// The sheet, if it is here.
    sheet: Option<Id>,
    side: Option<Side>,
    lines: Vec<String>,
}

fn lines(one: &CombatantSummary, rules: &HouseRules) -> Vec<String> {
    let CombatantSummary { character, left, full, .. } = one;
    let pool = |pool: Pool| t!("pool-spoken", pool = pool, left = left.get(pool), full = full.get(pool));
    let labelled =
        |id, items: Vec<String>| (!items.is_empty()).then(|| t!("labelled", label = t!(id), what = items.join("; ")));
    let repairs = character.repairs_due().iter().map(|gear| i18n::repair_due(gear, &character.body)).collect();
    let lines = [
        left.is_down().then(|| t!("down")),
        Some(i18n::list([pool(Pool::HitPoints)].into_iter().chain(one.harm().map(i18n::harm)))),
        Some(i18n::list(left.others.iter().filter(|(id, left)| *left < full.get(*id)).map(|(id, _)| pool(id))))
            .filter(|it| !it.is_empty()),
        labelled("effects", i18n::effect_tags(character, rules)),
        labelled("repairs-due", repairs),
    ];
    lines.into_iter().flatten().collect()
}

/// In the fight's order. Anyone who has been taken out of it comes last.
fn entries(fight: &Fight, world: &World, is_whole: bool) -> Vec<Entry> {
    let withdrawal = |id: &Id| fight.everyone().find(|one| one.id == *id)?.withdrawal.map(|how| how.worded());
    let mut entries = Vec::new();
    let summary = world.summary(fight);
    for one in &summary {
        let lines = withdrawal(&one.id).into_iter().chain(lines(one, world.rules())).collect();
        let side = fight.combatant(&one.id).map(|one| one.side);
        let sheet = world.character(&one.id).is_ok().then(|| one.id.clone());
        entries.push((fight.position(&one.id), Entry { name: one.character.name.worded(), sheet, side, lines }));
    }
    let summed_up: Vec<Id> = summary.into_iter().map(|one| one.id).collect();
    for one in fight.everyone().filter(|one| !summed_up.contains(&one.id)) {
        let Some(name) = &one.guest else { continue };
        let place = fight.position(&one.id);
        let lines =
            [one.withdrawal.map(|how| how.worded()), one.down.then(|| t!("down")), is_whole.then(|| t!("own-phone"))];
        let lines = lines.into_iter().flatten().collect();
        entries.push((place, Entry { name: name.worded(), sheet: None, side: place.map(|_| one.side), lines }));
    }
    entries.sort_by_key(|(place, _)| place.unwrap_or(usize::MAX));
    entries.into_iter().map(|(_, entry)| entry).collect()
}

fn heading(open: &OpenFight) -> String {
    i18n::list([open.fight.name.worded(), t!("rounds", count = open.fight.round)])
}

pub fn card(open: &OpenFight, world: &World) -> Html {
    let entry = |Entry { name, sheet, lines, .. }: Entry| {
        let title = match sheet {
            Some(id) => html! { <a href={Route::Sheet(Some(id)).href()}>{name}{Icon::SHEET.html()}</a> },
            None => html! { <b>{name}</b> },
        };
        html! { <li class="titled">{title}{for lines.into_iter().map(|line| html! { <p>{line}</p> })}</li> }
    };
    let sheets = open.sheets(world);
    let is_of_the_party = |sheet: &&Sheet| open.fight.combatant(&sheet.who).is_some_and(|one| one.side == Side::Party);
    let fought: Vec<Id> = sheets.iter().filter(is_of_the_party).map(|sheet| sheet.who.clone()).collect();
    let party = Some(party::members(world)).filter(|saved| !saved.is_empty()).unwrap_or(fought);
    let names_only = open.fight.combatants.iter().filter(|one| one.guest.is_some() && one.side == Side::Party);
    let takers: Vec<Id> = party.iter().cloned().chain(names_only.map(|one| one.id.clone())).collect();
    let copied = open.clone();
    let whole = Button::new(t!("copy-whole-summary"), move || copy(as_text(&copied, &store::world(), true)));
    let lasting = sheets.iter().filter(|sheet| !sheet.character.extra);
    let send = lasting.map(|one| share::sheet_button(one).icon(Icon::SHARE).face(one.character.name.worded().into()));
    html! {
        <>
            <section class="card stack">
                <p>{t!("keep-a-copy")}</p>
                <div class="kinds">{for send.chain([backup::button().face(t!("back-up").into())]).map(Button::html)}</div>
            </section>
            <section class="card stack summary">
                <h2>{heading(open)}</h2>
                <ul class="stack">{for entries(&open.fight, world, true).into_iter().map(entry)}</ul>
                {whole.icon(Icon::COPY).html()}
            </section>
            {super::loot::card(&open.fight, &takers, world)}
            {party::card(&party, world)}
        </>
    }
}

/// A line for each who fought, side by side, and the loot.
fn as_text(open: &OpenFight, world: &World, is_whole: bool) -> String {
    let entries = entries(&open.fight, world, is_whole);
    let mut text = format!("⚔ {}", heading(open));
    for side in Side::ALL.iter().copied().map(Some).chain([None]) {
        let line = |entry: &Entry| match entry.lines.join(". ") {
            facts if facts.is_empty() => format!("\n• {}", entry.name),
            facts => format!("\n• {} — {facts}", entry.name),
        };
        let lines: String = entries.iter().filter(|entry| entry.side == side).map(line).collect();
        if !lines.is_empty() {
            text += &format!("\n\n{}{lines}", side.map_or_else(|| t!("left-the-fight"), |side| side.worded()));
        }
    }
    let loot = super::loot::names(&open.fight, world);
    if is_whole && !loot.is_empty() {
        text += &format!("\n\n{}", t!("labelled", label = t!("loot"), what = i18n::list(loot)));
    }
    text
}

/// For the group's chat, with only what the players know.
pub fn copy_button(open: &OpenFight) -> Button {
    let id = open.id.clone();
    let told = move || {
        let (id, world) = told_fight(&store::world(), &id).ok()?;
        Some(as_text(&OpenFight::of(&world, &id)?, &world, false))
    };
    Button::new(t!("copy-summary"), move || told().into_iter().for_each(copy))
}
