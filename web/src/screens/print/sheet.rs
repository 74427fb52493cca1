//! A character to play on with a pencil. One with much gear or long notes takes more than a page.

use crate::i18n::Worded;
use crate::state::store;
use crate::ui::figure::{Beside, Figure};
use crate::{i18n, ui};
use gambeson_rules::{Character, HouseRules, Part, Pool, SkillOrAttribute, Weapon};
use yew::prelude::*;

const POOL_BOXES: u32 = 120;
const WEAR_BOXES: u32 = 20;
const SPARE_ROWS: usize = 5;

/// In fives, with those that are lost crossed out. Past `most`, it says how many more there are to lose.
fn boxes(lost: u32, all: u32, most: u32) -> String {
    let mark = |index| format!("{}{}", if index < lost { '☒' } else { '☐' }, if index % 5 == 4 { " " } else { "" });
    let more = all.saturating_sub(most.max(lost));
    (0..all.min(most)).map(mark).chain((more > 0).then(|| t!("and-more", count = more))).collect()
}

fn armor(character: &Character, part: &Part, rules: &HouseRules, blank: bool) -> Vec<String> {
    let multiplier = Some(rules.multiplier(part)).filter(|&by| by != 1);
    let multiplier = multiplier.map(|by| format!(" ×{by}")).unwrap_or_default();
    let place = format!("{} ({}){multiplier}", part.name.worded(), i18n::runs(&part.numbers).join(", "));
    let worn =
        character.pieces.iter().filter(|piece| piece.worn).filter_map(|piece| Some((piece, piece.patch(&part.id)?)));
    let mut names = Vec::new();
    let mut wear = Vec::from_iter(blank.then(|| boxes(0, WEAR_BOXES, WEAR_BOXES)));
    for (piece, patch) in worn {
        names.push(format!("{}, {} {}", piece.name.worded(), piece.material.lowered(), piece.value));
        wear.push(boxes(patch.lost, piece.value, WEAR_BOXES));
    }
    names.extend(character.shield_on(&part.id).map(|shield| format!("{} {}", shield.name.worded(), shield.current())));
    for kind in rules.pools.iter().filter(|kind| kind.by_part) {
        let (left, full) =
            if blank { (WEAR_BOXES as i32, WEAR_BOXES as i32) } else { character.points(kind, Some(part), rules) };
        wear.push(format!("{} {}", kind.id.worded(), boxes(full.abs_diff(left), full.unsigned_abs(), POOL_BOXES)));
    }
    vec![place, names.join("\n"), wear.join("\n")]
}

fn weapon_facts(weapon: &Weapon, character: &Character, rules: &HouseRules) -> String {
    let mode =
        |mode| [Worded::worded(mode), i18n::handling(mode, Some(character), rules)].join(" ").trim_end().to_owned();
    weapon.modes.iter().map(mode).collect::<Vec<_>>().join(" · ")
}

/// With empty rows to write in, so that there are at least `least`.
fn table(headings: [&str; 3], mut rows: Vec<Vec<String>>, least: usize) -> Html {
    rows.resize(rows.len().max(least), vec![String::new(); headings.len()]);
    ui::table(headings.map(|id| t!(id)).into(), rows)
}

fn skills(character: &Character, rules: &HouseRules, blank: bool) -> Html {
    let trained = character.skills(rules).filter(|skill| !blank && character.is_trained(&skill.id));
    let ratings = trained.filter_map(|skill| character.rating(&SkillOrAttribute::Skill(skill.id.clone()), rules));
    let rows = ratings.map(|rating| vec![rating.name.worded(), i18n::make_up(&rating), rating.total().to_string()]);
    table(["skills", "skill-level", "rating"], rows.collect(), SPARE_ROWS)
}

fn pack(character: &Character) -> Html {
    let counters = character.counters.iter().map(|counter| {
        let most = character.maximum_of(counter).map(|most| format!(" / {most}")).unwrap_or_default();
        vec![counter.name.worded(), format!("{}{most}", counter.value), String::new()]
    });
    let items =
        character.items.iter().map(|item| vec![item.name.worded(), item.count.to_string(), i18n::item_facts(item)]);
    table(["pack", "how-many", "item-note"], counters.chain(items).collect(), SPARE_ROWS)
}

pub fn page(character: &Character, rules: &HouseRules, blank: bool) -> Html {
    let shown = |number: String| if blank { String::new() } else { number };
    let figure = Figure {
        character,
        value: &|part| (!blank).then(|| store::world().own_protection(character, part)),
        heat: None,
        picked: None,
        struck: None,
        beside: Beside::Rolls,
        ignore_cover: true,
        tap: None,
    };
    let mut values: Vec<Vec<String>> = Vec::new();
    for attribute in &rules.attributes {
        let base = character.base_attribute(&attribute.id);
        let now = character.attribute_in_play(&attribute.id, rules);
        values.push(vec![
            attribute.name.worded(),
            shown(if now == base { base.to_string() } else { format!("{base} → {now}") }),
        ]);
    }
    for derived in rules.derived.iter().map(|value| value.id).filter(|id| rules.pool_of(*id).is_none()) {
        values.push(vec![derived.worded(), shown(i18n::derived_value(character, derived, rules))]);
    }
    values.extend(
        rules.in_play_reads("load").then(|| vec![t!("encumbrance"), shown(character.encumbrance().to_string())]),
    );
    let left = character.pools(rules);
    let full = character.full_pools(rules);
    let pool = |pool: Pool| {
        let (left, full) = if blank { (30, 30) } else { (left.get(pool), full.get(pool)) };
        html! {
            <>
                <h2>{pool.worded()}{shown(format!(" {left} / {full}"))}</h2>
                <p class="boxes">{boxes(full.abs_diff(left), full.unsigned_abs(), POOL_BOXES)}</p>
            </>
        }
    };
    let parts = character.body.parts.iter().map(|part| armor(character, part, rules, blank)).collect();
    let mut weapons: Vec<Vec<String>> = character
        .weapons
        .iter()
        .map(|weapon| vec![weapon.name.worded(), weapon_facts(weapon, character, rules)])
        .collect();
    weapons.resize(weapons.len().max(4), vec![String::new(); 2]);
    let carried = character.pieces.iter().filter(|piece| !piece.worn).map(|piece| piece.name.worded());
    html! {
        <>
            <h1>{ui::portrait(character)}{if blank { t!("name") } else { character.name.worded() }}</h1>
            <div class="top">
                {figure.html()}
                <div>
                    {ui::table(vec![t!("attributes"), String::new()], values)}
                    {for full.iter().filter(|(id, _)| rules.pool(*id).is_some_and(|kind| !kind.by_part)).map(|(id, _)| pool(id))}
                </div>
            </div>
            <div class="wear">
                {ui::table(
                    vec![
                        format!("{} ({})", t!("part"), character.body.dice.worded()),
                        t!("name-armor"),
                        t!("wear-label"),
                    ],
                    parts,
                )}
            </div>
            {ui::table(vec![t!("weapons"), t!("damage-dice")], weapons)}
            <div class="halves-of-page">{skills(character, rules, blank)}{pack(character)}</div>
            {(rules.id == HouseRules::STANDARD).then(|| html! { <p>{i18n::check_rule(rules)}</p> })}
            <h2>{t!("notes")}</h2>
            <p class="notes">{i18n::list(i18n::effect_tags(character, rules).into_iter().chain(carried))}{"\n"}{&character.notes}</p>
        </>
    }
}
