//! A card for each kind of foe: the group's own templates, and the bestiary.

use super::names::Names;
use super::{Copies, bring_in, new_ids};
use crate::editors::forecast::threats::use_threats;
use crate::editors::party;
use crate::i18n::{self, Worded};
use crate::state::{OpenFight, dialog, store, toast};
use crate::ui::{Button, Draft, Icon, check, figure};
use gambeson_rules::catalogue::{FoeKind, bestiary};
use gambeson_rules::forecast::Threat;
use gambeson_rules::play::{FightAction, World};
use gambeson_rules::{Character, Combatant, Id, Side, folded};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
struct Entry {
    sheet: Rc<Character>,
    kind: Option<FoeKind>,
    is_own: bool,
    name: String,
    facts: [String; 3],
}

/// The copies of it that are on one side of the fight.
fn copies<'a>(entry: &Entry, open: &'a OpenFight, side: Side, world: &World) -> Vec<&'a Combatant> {
    let is_a_copy = |sheet: &Rc<Character>| sheet.extra && sheet.name.base() == entry.sheet.name.base();
    open.fight
        .combatants
        .iter()
        .filter(|one| one.side == side && world.character(&one.id).is_ok_and(is_a_copy))
        .collect()
}

fn are_a_group(copies: &[&Combatant]) -> bool {
    copies.len() > 1 && copies.iter().all(|one| one.goes_with(copies[0]))
}

/// New copies join the group that the others are in.
fn add(entry: &Entry, open: &OpenFight, form: &Copies) -> Option<store::Outcome> {
    let (world, ids) = (store::world(), new_ids(form.count.value()?));
    let open = open.in_world(&world);
    let there = copies(entry, &open, form.side, &world);
    let mut more =
        Vec::from_iter(are_a_group(&there).then(|| FightAction::Group([&[there[0].id.clone()], &ids[..]].concat())));
    more.extend(
        ids.iter()
            .filter(|_| entry.kind == Some(FoeKind::Mount))
            .map(|id| FightAction::OwnTurn(id.clone(), Some(false))),
    );
    Some(bring_in(&open, FightAction::Enlist(Rc::clone(&entry.sheet), ids.clone(), form.side), &ids, form.hidden, more))
}

#[derive(Properties)]
struct Props {
    entry: Entry,
    times: u32,
    threat: Option<Threat>,
    add: Callback<()>,
}

/// `add` always does the same, so adding one foe draws no other's card again.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        (&self.entry, self.times, self.threat) == (&other.entry, other.times, other.threat)
    }
}

#[component]
fn Card(Props { entry, times, threat, add }: &Props) -> Html {
    let threat = threat.map(|threat| {
        let class = match threat {
            Threat::Slight | Threat::Low => "tag",
            Threat::Serious => "tag care",
            Threat::Great | Threat::Deadly => "tag harm",
        };
        html! { <span {class}>{threat.worded()}</span> }
    });
    let detail = html! {
        <>
            <span class="marks">{entry.is_own.then(|| html! { <span class="tag place">{t!("own-template")}</span> })}{threat}</span>
            <small>{entry.facts.join(" · ")}</small>
            {figure::thumbnail(&entry.sheet)}
        </>
    };
    let label = if *times > 1 { format!("{} × {times}", entry.name) } else { entry.name.clone() };
    Button::emitting(label, add.clone()).class("foe").with(detail).html()
}

/// Under the card of a kind that is in the fight.
fn those_added(entry: &Entry, there: &[&Combatant], open: &OpenFight) -> Option<Html> {
    let (ids, last): (Vec<Id>, _) = (there.iter().map(|one| one.id.clone()).collect(), there.last()?);
    let about = |id| t!("labelled", label = t!(id), what = entry.name);
    let fewer = Button::new(about("one-fewer"), open.on(FightAction::Leave(last.id.clone()))).only_icon(Icon::LESS);
    let names =
        Button::new(about("give-names"), dialog::opener(html! { <Names open={open.clone()} ids={ids.clone()} /> }))
            .only_icon(Icon::EDIT);
    let grouping = open.clone();
    let group = move |is_on: bool| {
        let groups = if is_on { vec![ids.clone()] } else { ids.iter().rev().map(|id| vec![id.clone()]).collect() };
        store::succeeded(grouping.orders(groups.into_iter().map(FightAction::Group)));
    };
    Some(html! {
        <div class="line added">
            <b>{t!("in-the-fight-count", count = there.len())}</b>
            <>{(there.len() > 1).then(|| check(t!("as-a-group"), are_a_group(there), group.into()))}</>
            {names.html()}
            {fewer.html()}
        </div>
    })
}

/// Those of the party who are in the fight, or else the saved party.
fn heroes(open: &OpenFight, world: &World) -> Vec<(Id, Rc<Character>)> {
    let without_turns = world.without_turns(&open.fight);
    let there = open.fight.combatants.iter().filter(|one| one.side == Side::Party && !without_turns.contains(&&one.id));
    let ids = Some(there.map(|one| one.id.clone()).collect::<Vec<_>>()).filter(|ids| !ids.is_empty());
    let ids = ids.unwrap_or_else(|| party::members(world));
    ids.into_iter().filter_map(|id| Some((id.clone(), Rc::clone(world.character(&id).ok()?)))).collect()
}

#[hook]
pub(super) fn use_cards(open: &OpenFight, draft: &Draft<Copies>, world: &World) -> Html {
    let own: Vec<Rc<Character>> = world.templates().map(|(_, one)| Rc::clone(one)).collect();
    let entries = use_memo((own, Rc::clone(world.rules())), |(own, rules)| {
        let entry = |sheet: Rc<Character>, kind, is_own| Entry {
            name: sheet.name.worded(),
            facts: i18n::forecast::foe_facts(&sheet, world),
            sheet,
            kind,
            is_own,
        };
        let ready = bestiary(rules).into_iter().map(|foe| entry(Rc::new(foe.sheet), foe.kind, false));
        own.iter().map(|sheet| entry(Rc::clone(sheet), None, true)).chain(ready).collect::<Vec<_>>()
    });
    let heroes = heroes(open, world);
    let hint = t!(if heroes.is_empty() { "threat-needs-party" } else { "threat-hint" });
    let threats = use_threats(heroes, entries.iter().map(|entry| Rc::clone(&entry.sheet)).collect());
    let form = draft.get();
    let is_found = |entry: &Entry| {
        let text = folded(&format!(
            "{} {} {}",
            entry.name,
            entry.facts[1..].join(" "),
            entry.kind.map(|kind| kind.worded()).unwrap_or_default()
        ));
        form.query.split(' ').all(|word| text.contains(&folded(word)))
    };
    let (mut lines, mut heading) = (Vec::new(), None);
    for (place, entry) in entries.iter().enumerate().filter(|(_, entry)| form.query.is_empty() || is_found(entry)) {
        if let Some(kind) = entry.kind.filter(|kind| heading.replace(*kind) != Some(*kind)) {
            lines.push(html! { <li key={kind.worded()}><h4>{kind.worded()}</h4></li> });
        }
        let (added, adding) = (entry.clone(), open.clone());
        let add = draft
            .save_then(move |form| add(&added, &adding, form), |events| toast::tell(&events[..events.len().min(1)]));
        lines.push(html! {
            <li key={format!("{place} {}", entry.name)}>
                <Card entry={entry.clone()} times={form.count.value().unwrap_or(1)} threat={threats.get(place).copied().flatten()} {add} />
                <>{those_added(entry, &copies(entry, open, form.side, world), open)}</>
            </li>
        });
    }
    html! {
        <>
            <small role="status">{if lines.is_empty() { t!("nothing-found") } else { hint }}</small>
            <ul class="foe-cards">{for lines}</ul>
        </>
    }
}
