//! One record of a parcel: what becomes of it, and the choices about that.

use super::Choices;
use crate::editors::differences::Versions;
use crate::i18n;
use crate::i18n::Worded;
use crate::ui::{check, segments};
use gambeson_formats::import::{Arriving, Clash, Fate, Resolution};
use gambeson_formats::{Scope, rules_code};
use gambeson_rules::play::{Record, World};
use yew::prelude::*;

pub const WAYS: [Resolution; 3] = [Resolution::Merge, Resolution::Replace, Resolution::KeepBoth];

pub fn name(record: &Record) -> String {
    record.name().map_or_else(|| t!("house-rules"), Worded::worded)
}

fn detail(record: &Record, here: &World) -> String {
    match record {
        Record::Character(one) => i18n::list(
            [i18n::hit_points(one, here.rules())]
                .into_iter()
                .chain(one.pieces.iter().map(|piece| piece.name.lowered())),
        ),
        Record::Fight(fight) => i18n::fight_facts(fight),
        Record::Map(map) => i18n::maps::facts(map),
        Record::Rules(rules) => t!("rules-code", code = rules_code(rules)),
        _ => t!("templates"),
    }
}

fn in_place_of(own: &Record, here: &World) -> Html {
    html! { <small>{t!("in-place-of", what = i18n::list([name(own), detail(own, here)]))}</small> }
}

/// What the way comes to, and what would be lost by it.
fn outcome(one: &Arriving, clash: &Clash, here: &World) -> Html {
    let differing = i18n::list(clash.parts().iter().map(Worded::lowered));
    let told = match (clash.way, one.earlier_copy(here)) {
        (Resolution::Replace, _) => {
            return html! {
                <>
                    {in_place_of(&clash.own, here)}
                    if !differing.is_empty() {
                        <small>{t!("differs-in", what = differing)}</small>
                    }
                    if clash.is_outdated {
                        <small class="problem">{t!("yours-is-newer")}</small>
                    }
                </>
            };
        }
        (Resolution::Merge, _) if clash.has_ancestor => t!("merge-hint", who = name(&clash.own)),
        (Resolution::Merge, _) => t!("merge-unrelated"),
        (_, Some(copy)) => t!("copied-before", name = name(copy)),
        (_, None) => t!("copy-hint", own = name(&clash.own), name = name(&here.named_apart(&one.record))),
    };
    html! { <small>{told}</small> }
}

fn settle(one: &Arriving, clash: &Clash, here: &World, choices: &Choices, is_alone: bool) -> Html {
    let id = one.id.clone();
    let choose = choices.on(move |import, way| {
        import.declined.remove(&id);
        import.ways.insert(id.clone(), way);
    });
    let ways = &WAYS[usize::from(clash.merge.is_none())..];
    let versions = || {
        let (mine, theirs) = (clash.own.sheet()?, one.record.sheet()?);
        let versions = Versions { merge: clash.merge.as_ref()?, mine, theirs, rules: here.rules() };
        let id = one.id.clone();
        let answer = choices.on(move |import, answer| import.answers.entry(id.clone()).or_default().push(answer));
        let (questions, table) = match clash.way {
            Resolution::Merge => (versions.questions(&answer), versions.settled()),
            _ => (Html::default(), versions.compared()),
        };
        let folded = |table| html! { <details><summary>{t!("differences")}</summary>{table}</details> };
        Some(html! { <>{questions}{if is_alone || table == Html::default() { table } else { folded(table) }}</> })
    };
    let label = t!("labelled", label = t!("already-here"), what = name(&one.record));
    if choices.import.declined.contains(&one.id) {
        let kept = || html! { <>{segments(label, ways, None, choose)}<small>{t!("newer-stays")}</small></> };
        return clash.is_outdated.then(kept).unwrap_or_default();
    }
    html! { <>{segments(label, ways, Some(&clash.way), choose)}{outcome(one, clash, here)}{versions()}</> }
}

/// `is_alone` says that nothing else in the parcel clashes.
pub fn row(one: &Arriving, here: &World, choices: &Choices, is_alone: bool) -> Html {
    let import = &choices.import;
    let (mark, class) = match (&one.fate, one.clash().map(|clash| clash.way)) {
        (Fate::Same, _) => ("arrival-same", "tag same"),
        _ if one.earlier_copy(here).is_some() => ("arrival-same", "tag same"),
        (Fate::Added, _) | (_, Some(Resolution::KeepBoth)) => ("arrival-new", "tag done"),
        (_, Some(Resolution::Merge)) => ("arrival-merges", "tag done"),
        _ => ("arrival-replaces", "tag"),
    };
    // Rules that arrive with it decide its pools.
    let rules = World::RULES.into();
    let rules_from = if import.parcel.world.record(&rules).is_some() && !import.declined.contains(&rules) {
        &import.parcel.world
    } else {
        here
    };
    let merge = one.clash().filter(|clash| clash.way == Resolution::Merge).and_then(|clash| clash.merge.as_ref());
    let merged = merge.map(|merge| one.record.with_sheet(merge.sheet().unwrap_or(&merge.mine).clone()));
    let is_wanted = !import.declined.contains(&one.id);
    let id = one.id.clone();
    let want = choices.on(move |import, wanted| {
        _ = if wanted { import.declined.remove(&id) } else { import.declined.insert(id.clone()) };
    });
    html! {
        <li class="card arrival" key={one.id.as_str()}>
            if matches!(import.parcel.scope, Scope::Invitation | Scope::Everything) {
                {check(name(&one.record), is_wanted, want)}
            } else {
                <b>{name(&one.record)}</b>
            }
            {is_wanted.then(|| html! { <span {class}>{t!(mark)}</span> })}
            <small>{detail(merged.as_ref().unwrap_or(&one.record), rules_from)}</small>
            if is_wanted {
                {(one.fate == Fate::Replaces).then(|| in_place_of(&Record::Rules(here.rules().clone()), here))}
            }
            {one.clash().map(|clash| settle(one, clash, here, choices, is_alone))}
        </li>
    }
}
