//! What two versions of a sheet differ in, and what each of them has there.

use super::{Worded, affliction, attribute, cover_facts, formula, gear_facts, list, modes, part_list, wear};
use gambeson_formats::import::{Resolution, SheetPart};
use gambeson_rules::merge::{Field, GearField, Merge};
use gambeson_rules::play::Gear;
use gambeson_rules::{Affliction, ArmorSkill, Body, Character, HouseRules, Id, Pool};

impl Worded for Resolution {
    fn worded(&self) -> String {
        t!(match self {
            Self::Merge => "merge",
            Self::Replace => "replace",
            Self::KeepBoth => "keep-both",
        })
    }
}

impl Worded for SheetPart {
    fn worded(&self) -> String {
        t!(match self {
            Self::Profile => "attributes",
            Self::Armor => "name-armor",
            Self::Weapons => "weapons",
            Self::Effects => "effects",
            Self::Notes => "notes",
            Self::Skills => "skills",
            Self::Pack => "pack",
        })
    }
}

fn yes_or_no(yes: bool) -> String {
    t!(if yes { "yes" } else { "no" })
}

pub fn field(field: &Field, merge: &Merge, rules: &HouseRules) -> String {
    let gear = |id| merge.mine.gear(id).or_else(|| merge.theirs.gear(id));
    let gear_name = |id| gear(id).map_or_else(|| t!("unknown"), |gear| gear.name().worded());
    let carried = |id| {
        let mut names = [&merge.mine, &merge.theirs]
            .into_iter()
            .filter_map(|sheet| sheet.item(id).map(|it| &it.name).or(sheet.counter(id).map(|it| &it.name)));
        names.next().map_or_else(|| t!("unknown"), Worded::worded)
    };
    let skill = |id| {
        merge
            .mine
            .skill(id, rules)
            .or(merge.theirs.skill(id, rules))
            .map_or_else(|| t!("skill"), |skill| skill.name.worded())
    };
    let part = |id| merge.mine.body.part(id).map_or_else(|| t!("unknown"), |part| part.name.lowered());
    match field {
        Field::Name => t!("name"),
        Field::Body => t!("body"),
        Field::Damage => t!("damage-taken"),
        Field::AddedTwice { mine, .. } => {
            let gear = merge.mine.gear(mine).map(|gear| gear.name().worded());
            let skill = || merge.mine.skill(mine, rules).map(|skill| skill.name.worded());
            t!("added-twice", what = gear.or_else(skill).unwrap_or_else(|| carried(mine)))
        }
        Field::Attribute(id) => attribute(rules, id.as_str()),
        Field::Formula(derived) => list([t!("source-formula"), derived.lowered()]),
        Field::CriticalPool => t!("critical-hit-points"),
        Field::Traits => t!("traits"),
        Field::ArmorSkill => t!("armor-skill"),
        Field::ActionPoints => t!("action-points"),
        Field::Bleeding => t!("bleeding"),
        Field::Stun => t!("stun"),
        Field::Prone => t!("tag-prone"),
        Field::Slowed => t!("slowed"),
        Field::Arrows => t!("stuck-arrow"),
        Field::Weakened(id) => list([t!("weakened"), attribute(rules, id.as_str())]),
        Field::Disarmed(id) => list([t!("disarm"), gear_name(id)]),
        Field::Injury(id) => list([t!("heavy-hits"), part(id)]),
        Field::Condition(_) => t!("condition"),
        Field::Covers => t!("field-cover"),
        Field::Gear(id) => gear_name(id),
        Field::OfGear(id, GearField::Patch(on)) => list([gear_name(id), part(on)]),
        Field::OfGear(id, field) => list([gear_name(id), field.lowered()]),
        Field::Order => t!("field-order"),
        Field::ShieldInUse => t!("field-shield"),
        Field::InHand => t!("weapon-in-hand"),
        Field::Notes => t!("notes"),
        Field::Level(id) => list([skill(id), t!("skill-level").lowered()]),
        Field::OwnSkill(id) => skill(id),
        Field::Carried(id) => carried(id),
        Field::Count(id) => list([carried(id), t!("how-many").lowered()]),
        Field::Portrait => t!("portrait"),
    }
}

impl Worded for GearField {
    fn worded(&self) -> String {
        t!(match self {
            Self::Name => "item-name",
            Self::Value => "protection",
            Self::Material => "material",
            Self::Encumbrance => "encumbrance",
            Self::Heavy => "heavy",
            Self::Worn => "worn",
            Self::Patch(_) | Self::Wear => "field-wear",
            Self::Reach => "shield-reach",
            Self::Guarded => "guards",
            Self::Modes => "damage-dice",
            Self::Traits => "traits",
            Self::Magazine | Self::Fired => "magazine",
        })
    }
}

/// What `sheet` has in a field.
pub fn field_value(field: &Field, sheet: &Character, rules: &HouseRules) -> String {
    let effects = &sheet.effects;
    let name = |id: &Id| sheet.gear(id).map(|gear| gear.name().clone());
    let told = match field {
        Field::Name => sheet.name.worded(),
        Field::Body => body_facts(sheet),
        Field::Damage => damage_facts(sheet, rules),
        Field::AddedTwice { mine, theirs } => {
            let each = [mine, theirs].map(|id| added_facts(id, sheet, rules));
            each.into_iter().flatten().collect::<Vec<_>>().join("; ")
        }
        Field::Attribute(id) => sheet.base_attribute(id).to_string(),
        Field::Formula(derived) => match sheet.formulas.get(derived) {
            None => t!("source-usual"),
            own => formula(own, rules),
        },
        Field::CriticalPool => yes_or_no(sheet.has_critical_pool),
        Field::Traits => super::traits(&sheet.traits),
        Field::ArmorSkill => match sheet.armor_skill {
            ArmorSkill::Level(level) => t!("labelled", label = t!("skill-level"), what = level),
            ArmorSkill::Check(check) => t!("labelled", label = t!("skill-check"), what = check),
            ArmorSkill::None => String::new(),
        },
        Field::ActionPoints => format!("{} / {}", sheet.action_points(rules), sheet.full_action_points(rules)),
        Field::Bleeding => effects.bleeding.to_string(),
        Field::Stun => t!("turns", count = effects.stun),
        Field::Prone => list(effects.prone.map(|head| affliction(&Affliction::Prone(head), None))),
        Field::Slowed => effects.slowed.to_string(),
        Field::Arrows => list(effects.arrows.iter().map(|arrow| {
            let place = arrow.part.as_ref().and_then(|part| sheet.body.part(part));
            place.map_or_else(|| t!("arrow"), |part| part.name.worded())
        })),
        Field::Weakened(id) => list(effects.weakened.get(id).map(|lost| format!("−{lost}"))),
        Field::Disarmed(id) => {
            let of_it = effects.disarmed.iter().filter(|(weapon, _)| weapon == id);
            list(of_it.map(|(_, cell)| affliction(&Affliction::Disarmed(id.clone(), *cell), name(id).as_ref())))
        }
        Field::Injury(id) => list(effects.injuries.iter().filter(|(part, _)| part == id).map(|(_, one)| one.worded())),
        Field::Condition(text) => {
            let alike = effects.conditions.iter().filter(|condition| condition.name == *text);
            list(alike.map(|condition| affliction(&Affliction::Condition(condition.clone()), None)))
        }
        Field::Covers => list(
            sheet.covers.iter().map(|cover| format!("{} {}", cover.name.worded(), cover_facts(&sheet.body, cover))),
        ),
        Field::Gear(id) => list(sheet.gear(id).map(|gear| whole_item(&gear, sheet, rules))),
        Field::OfGear(id, field) => list(sheet.gear(id).map(|gear| gear_value(field, &gear, sheet, rules))),
        Field::Order => list(sheet.pieces.iter().map(|piece| piece.name.worded())),
        Field::ShieldInUse => list(sheet.shield().map(|shield| shield.name.worded())),
        Field::InHand => list(sheet.in_hand.as_ref().and_then(name).map(|name| name.worded())),
        Field::Notes => sheet.notes.clone(),
        Field::Level(id) => sheet.level(id).to_string(),
        Field::OwnSkill(id) => list(sheet.skill(id, rules).map(|skill| {
            let facts = [
                skill.attribute.as_ref().map(|id| attribute(rules, id.as_str())),
                skill.is_defence.then(|| t!("a-defence")),
            ];
            list([skill.name.worded()].into_iter().chain(facts.into_iter().flatten()))
        })),
        Field::Carried(id) => carried_facts(id, sheet, rules),
        Field::Count(id) => list(
            sheet.item(id).map(|it| it.count).or(sheet.counter(id).map(|it| it.value)).map(|count| count.to_string()),
        ),
        Field::Portrait => yes_or_no(sheet.portrait.is_some()),
    };
    if told.is_empty() { t!("none") } else { told }
}

/// "14 wounds: hit points 2/16, critical 10/10".
fn damage_facts(sheet: &Character, rules: &HouseRules) -> String {
    let (left, full) = (sheet.pools(rules), sheet.full_pools(rules));
    let pool =
        |(pool, full): (Pool, i32)| format!("{} {}/{full}", super::short(pool.0.as_str()).lowered(), left.get(pool));
    let pools = list(full.iter().map(pool).chain(left.is_down().then(|| t!("down").lowered())));
    t!("labelled", label = super::harm(sheet.damage.harm().unwrap_or_default()), what = pools)
}

/// `None` where the sheet has nothing with this id.
fn added_facts(id: &Id, sheet: &Character, rules: &HouseRules) -> Option<String> {
    let skill = || sheet.skill(id, rules).map(|skill| format!("{} {}", skill.name.worded(), sheet.level(id)));
    let carried = || Some(carried_facts(id, sheet, rules)).filter(|facts| !facts.is_empty());
    sheet.gear(id).map(|gear| whole_item(&gear, sheet, rules)).or_else(skill).or_else(carried)
}

fn carried_facts(id: &Id, sheet: &Character, rules: &HouseRules) -> String {
    let facts = match (sheet.item(id), sheet.counter(id)) {
        (Some(item), _) => vec![format!("{} × {}", item.name.worded(), item.count), super::item_facts(item)],
        (_, Some(counter)) => vec![
            format!("{} {}", counter.name.worded(), counter.value),
            formula(counter.maximum.as_ref(), rules),
            list(counter.refill.map(|refill| refill.lowered())),
        ],
        (None, None) => Vec::new(),
    };
    list(facts.into_iter().filter(|fact| !fact.is_empty()))
}

pub fn body_and_dice(body: &Body) -> String {
    format!("{}, {}", body.name.worded(), body.dice.worded())
}

/// Enough to tell two versions of one body apart.
fn body_facts(Character { body, .. }: &Character) -> String {
    let parts = body.parts.iter().map(|part| {
        let by = if part.multiplier == 1 { String::new() } else { format!(" ×{}", part.multiplier) };
        format!("{} {}{by}", part.name.lowered(), super::runs(&part.numbers).join(" "))
    });
    format!("{}: {}", body_and_dice(body), list(parts))
}

/// Its facts, and its wear.
pub fn whole_item(gear: &Gear, sheet: &Character, rules: &HouseRules) -> String {
    let is_worn_down = sheet.repairs_due().contains(gear);
    let facts = [Some(gear_facts(gear, rules)), is_worn_down.then(|| super::sheets::worn_state(gear, &sheet.body))];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn gear_value(field: &GearField, gear: &Gear, sheet: &Character, rules: &HouseRules) -> String {
    match (field, gear) {
        (GearField::Name, gear) => gear.name().worded(),
        (GearField::Value, Gear::Piece(piece)) => piece.value.to_string(),
        (GearField::Material, Gear::Piece(piece)) => piece.material.worded(),
        (GearField::Encumbrance, Gear::Piece(piece)) => piece.encumbrance.to_string(),
        (GearField::Heavy, Gear::Piece(piece)) => yes_or_no(piece.heavy),
        (GearField::Worn, Gear::Piece(piece)) => yes_or_no(piece.worn),
        (GearField::Patch(part), Gear::Piece(piece)) => list(piece.patch(part).map(|patch| wear(piece, patch))),
        (GearField::Value, Gear::Shield(shield)) => shield.value.to_string(),
        (GearField::Encumbrance, Gear::Shield(shield)) => shield.encumbrance.to_string(),
        (GearField::Wear, Gear::Shield(shield)) => format!("{}/{}", shield.current(), shield.value),
        (GearField::Reach, Gear::Shield(shield)) => shield.reach.to_string(),
        (GearField::Guarded, Gear::Shield(shield)) => part_list(&sheet.body, &shield.guarded),
        (GearField::Traits, Gear::Piece(piece)) => super::traits(&piece.traits),
        (GearField::Magazine | GearField::Fired, Gear::Weapon(weapon)) => {
            list(weapon.magazine.map(|it| format!("{} / {}", it.left(), it.holds)))
        }
        (GearField::Modes, Gear::Weapon(weapon)) => {
            let handled =
                weapon.modes.iter().map(|mode| super::handling(mode, None, rules)).filter(|facts| !facts.is_empty());
            [modes(weapon)].into_iter().chain(handled).collect::<Vec<_>>().join(" · ")
        }
        _ => t!("unknown"),
    }
}
