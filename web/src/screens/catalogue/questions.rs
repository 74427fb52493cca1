//! What a list leaves in doubt: its tables' meaning, its words, and what it has no column for.

use super::mapping::{TABLES_SHOWN, choice, glimpse};
use crate::i18n::{Worded, lists};
use crate::state::store;
use crate::ui::{Button, Draft, part_chips, problem, select, toggle};
use gambeson_formats::gear_list::{Column, Doubt, GearList, Hints, Meaning};
use gambeson_rules::{Body, HouseRules, Name};
use yew::prelude::*;

fn doubt(doubt: &Doubt, list: &GearList, hints: &Draft<Hints>) -> Option<Html> {
    let header = list.header_of(doubt.line)?;
    let answer = |id, yes| {
        let (doubt, header) = (doubt.clone(), header.clone());
        Button::new(t!(id), hints.tap(move |hints| hints.answer(&doubt, &header, yes))).once().html()
    };
    Some(html! {
        <div class="card stack">
            {problem(Some(lists::question(doubt.question, header)))}
            <div class="columns">{answer("yes", true)}{answer("no", false)}</div>
        </div>
    })
}

fn chosen_body<'a>(rules: &'a HouseRules, hints: &Hints) -> Option<&'a Body> {
    hints.body.as_ref().and_then(|id| rules.body(id)).or(rules.bodies.first())
}

/// It is asked only where it can matter: for a group with parts of its own, or a part that is not known or given.
fn body(list: &GearList, rules: &HouseRules, hints: &Draft<Hints>) -> Option<Html> {
    let has_parts = list.headers.iter().flat_map(|header| &header.headings).any(|(_, one)| *one == Some(Column::Parts));
    let lacks_parts = list.unsaid.contains(&Column::Parts);
    let has_own = rules.bodies.iter().flat_map(|body| &body.parts).any(|part| matches!(part.name, Name::Own(_)));
    let has_unknown = list.unknown_words.iter().any(|(column, _)| *column == Column::Parts);
    let chosen = chosen_body(rules, &hints.get()).filter(|_| lacks_parts || has_parts && (has_own || has_unknown))?;
    let ids: Vec<_> = rules.bodies.iter().map(Body::id).collect();
    let place = ids.iter().position(|id| *id == chosen.id())?;
    let names = rules.bodies.iter().map(|body| body.name.worded()).collect();
    Some(select(
        t!("armor-is-for"),
        names,
        place,
        hints.on(move |hints, place: usize| hints.body = ids.get(place).cloned()),
    ))
}

/// Asks for one of the column's meanings, or for some of the body's parts.
fn ask(label: String, column: Column, said: Option<&Meaning>, body: &Body, say: Callback<Option<Meaning>>) -> Html {
    if column != Column::Parts {
        return choice(label, t!("choose"), column.meanings(store::world().rules()), said, say);
    }
    let parts = if let Some(Meaning::Parts(parts)) = said { parts.clone() } else { Vec::new() };
    let so_far = parts.clone();
    let tap = say.reform(move |part| {
        let mut parts = so_far.clone();
        toggle(&mut parts, part);
        (!parts.is_empty()).then_some(Meaning::Parts(parts))
    });
    part_chips(label, body, &parts, tap)
}

fn for_all(column: Column, body: &Body, hints: &Draft<Hints>) -> Html {
    let say = hints.on(move |hints, meaning| match meaning {
        Some(meaning) => _ = hints.for_all.insert(column, meaning),
        None => _ = hints.for_all.remove(&column),
    });
    let said = hints.get().for_all.remove(&column);
    match column {
        Column::Range => {
            let units = column
                .meanings(store::world().rules())
                .into_iter()
                .filter(|meaning| *meaning != Meaning::NoRange)
                .collect();
            choice(t!("ranges-are-in"), t!("unit-unsaid"), units, said.as_ref(), say)
        }
        Column::Delivery => ask(t!("ranged-are-used"), column, said.as_ref(), body, say),
        _ => ask(t!("for-all-rows", column = column), column, said.as_ref(), body, say),
    }
}

fn word(column: Column, word: &str, body: &Body, hints: &Draft<Hints>) -> Html {
    let label = t!("word-means", word = glimpse(word), column = column);
    let defined = word.to_owned();
    let define = hints.on(move |hints, meaning| hints.define(column, &defined, meaning));
    ask(label, column, hints.get().definition(column, word), body, define)
}

pub fn all(list: &GearList, rules: &HouseRules, hints: &Draft<Hints>) -> Option<Html> {
    let chosen = chosen_body(rules, &hints.get())?;
    // By their keys, so that a choice is never left in a field that now asks something else.
    let keyed = |key: String, question: Html| html! { <div {key}>{question}</div> };
    let for_all = list.unsaid.iter().map(|&column| keyed(column.worded(), for_all(column, chosen, hints)));
    let words = list
        .unknown_words
        .iter()
        .map(|(column, text)| keyed(format!("{} {text}", column.worded()), word(*column, text, chosen, hints)));
    Some(html! {
        <>
            {for list.doubts.iter().take(TABLES_SHOWN).filter_map(|one| doubt(one, list, hints))}
            {body(list, rules, hints)}
            {for for_all}
            {for words}
        </>
    })
}
