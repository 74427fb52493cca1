//! Merging gear and the pack, but for their wear and their counts, which are amounts.

use crate::basics::{Changed, Id, Mention, Name, Three};
use crate::game::{HouseRules, Refusal, Revisable};
use crate::hit::Manner;
use crate::sheet::{
    Character, Choice, Counter, Field, Gear, GearField, Item, Judge, Magazine, Mode, PartWear, Piece, Shield, Weapon,
};

impl Revisable for Gear {
    /// Its wear stays.
    fn revised(&self, was: &Self, now: &Self) -> Result<Self, Refusal> {
        let mut judge = Judge::for_editor();
        let gear = merge_gear(Three::of_editor(self, was, now), &mut judge).ok_or(Refusal::NoSuchGear)?;
        if judge.edits_what_is_gone { Err(Refusal::RemovedMeanwhile) } else { Ok(gear) }
    }
}

pub(crate) fn merge_all(judge: &mut Judge, sheets: Three<&Character>, merged: &mut Character) {
    let lists = sheets.map(carried);
    let lists = Three { ancestor: lists.ancestor.as_deref(), mine: &lists.mine[..], theirs: &lists.theirs[..] };
    merged.pieces.clear();
    merged.shields.clear();
    merged.weapons.clear();
    for gear in lists.merge_by(key_of, &mut |gear| merge_or_pick(judge, gear)) {
        match gear {
            Gear::Piece(piece) => merged.pieces.push(piece),
            Gear::Shield(shield) => merged.shields.push(shield),
            Gear::Weapon(weapon) => merged.weapons.push(weapon),
        }
    }
    let order = layering(judge, sheets.map(|sheet| sheet.pieces.iter().map(|piece| piece.id.clone()).collect()));
    merged.pieces.sort_by_key(|piece| order.iter().position(|id| *id == piece.id));
    let in_use = judge.pick(Field::ShieldInUse, sheets.map(|sheet| sheet.shield().map(|shield| &shield.id)));
    merged.shields.iter_mut().for_each(|shield| shield.in_use = Some(&shield.id) == in_use);
    // Each attack takes a weapon in hand, so two such changes are no conflict.
    let in_hand = sheets.map(|sheet| sheet.in_hand.as_ref());
    merged.in_hand = judge.pick_or_join(Field::InHand, in_hand, in_hand.theirs, false).cloned();

    merged.items =
        sheets.map(|sheet| &sheet.items[..]).merge_by(|item| item.id.clone(), &mut |item| match item.on_both_sides() {
            Some(items) => Some(merge_item(items, judge)),
            None => judge.pick(Field::Carried(item.mine.or(item.theirs)?.id.clone()), item).cloned(),
        });
    merged.counters =
        sheets.map(|sheet| &sheet.counters[..]).merge_by(|it| it.id.clone(), &mut |counter| match counter
            .on_both_sides()
        {
            Some(counters) => Some(merge_counter(counters, judge)),
            None => judge.pick(Field::Carried(counter.mine.or(counter.theirs)?.id.clone()), counter).cloned(),
        });
    if merged.weapons != sheets.mine.weapons || merged.items != sheets.mine.items {
        merged.find_ammunition();
    }
}

/// Which shield is in use is one choice for the whole sheet, so it is left out here.
fn carried(sheet: &Character) -> Vec<Gear> {
    let put_away = |shield: &Shield| {
        let mut shield = shield.clone();
        shield.in_use = false;
        Gear::Shield(shield)
    };
    let pieces = sheet.pieces.iter().cloned().map(Gear::Piece);
    pieces.chain(sheet.shields.iter().map(put_away)).chain(sheet.weapons.iter().cloned().map(Gear::Weapon)).collect()
}

fn key_of(gear: &Gear) -> (std::mem::Discriminant<Gear>, Id) {
    (std::mem::discriminant(gear), gear.id().clone())
}

/// The order of the pieces, from the skin outward.
fn layering(judge: &mut Judge, orders: Three<Vec<Id>>) -> Vec<Id> {
    let is_shared = |id: &Id| {
        orders.mine.contains(id) && orders.theirs.contains(id) && orders.ancestor.iter().all(|was| was.contains(id))
    };
    let shared = orders.clone().map(|order| order.into_iter().filter(is_shared).collect::<Vec<_>>());
    let takes_theirs = judge.pick(Field::Order, shared.clone()) != shared.mine;
    let (mine, theirs) = if takes_theirs { (&orders.theirs, &orders.mine) } else { (&orders.mine, &orders.theirs) };
    Three { ancestor: None, mine: &mine[..], theirs: &theirs[..] }
        .merge_by(Id::clone, &mut |id| id.mine.or(id.theirs).cloned())
}

fn merge_or_pick(judge: &mut Judge, gear: Three<Option<&Gear>>) -> Option<Gear> {
    let so_far = judge.differences.len();
    // A shorter reach from here and more parts guarded from there, say, make no shield.
    let by_fields =
        gear.on_both_sides().and_then(|gear| merge_gear(gear, judge)).filter(|gear| gear.validate().is_ok());
    by_fields.or_else(|| {
        judge.differences.truncate(so_far);
        judge.pick(Field::Gear(gear.mine.or(gear.theirs)?.id().clone()), gear).cloned()
    })
}

/// `None` where the versions are not of one kind.
fn merge_gear(gear: Three<&Gear>, judge: &mut Judge) -> Option<Gear> {
    let field = |field| Field::OfGear(gear.mine.id().clone(), field);
    let name = judge.pick(field(GearField::Name), gear.map(Gear::name)).clone();
    let id = gear.mine.id().clone();
    Some(match gear.mine {
        Gear::Piece(_) => {
            let pieces = gear.map(|it| if let Gear::Piece(piece) = it { Some(piece) } else { None }).on_both_sides()?;
            let mut wear_on = |wear: Three<Option<&PartWear>>| {
                let either = wear.mine.or(wear.theirs)?;
                let is_covered = judge.pick(field(GearField::Patch(either.part.clone())), wear.map(|it| it.is_some()));
                is_covered.then(|| either.clone())
            };
            let patches = pieces.map(|piece| &piece.patches[..]).merge_by(|wear| wear.part.clone(), &mut wear_on);
            Gear::Piece(Piece {
                id,
                name,
                value: judge.pick(field(GearField::Value), pieces.map(|piece| piece.value)),
                material: judge.pick(field(GearField::Material), pieces.map(|piece| piece.material)),
                encumbrance: judge.pick(field(GearField::Encumbrance), pieces.map(|piece| piece.encumbrance)),
                heavy: judge.pick(field(GearField::Heavy), pieces.map(|piece| piece.heavy)),
                worn: judge.pick(field(GearField::Worn), pieces.map(|piece| piece.worn)),
                traits: judge.pick(field(GearField::Traits), pieces.map(|piece| &piece.traits)).clone(),
                patches,
            })
        }
        Gear::Shield(own) => {
            let shields =
                gear.map(|it| if let Gear::Shield(shield) = it { Some(shield) } else { None }).on_both_sides()?;
            let (guarded, overruled) =
                judge.pick(field(GearField::Guarded), shields.map(|it| (&it.guarded, it.overruled)));
            Gear::Shield(Shield {
                id,
                name,
                value: judge.pick(field(GearField::Value), shields.map(|shield| shield.value)),
                lost: own.lost,
                encumbrance: judge.pick(field(GearField::Encumbrance), shields.map(|shield| shield.encumbrance)),
                reach: judge.pick(field(GearField::Reach), shields.map(|shield| shield.reach)),
                guarded: guarded.clone(),
                overruled,
                in_use: shields.map(|shield| shield.in_use).latest(),
            })
        }
        Gear::Weapon(own) => {
            let weapons =
                gear.map(|it| if let Gear::Weapon(weapon) = it { Some(weapon) } else { None }).on_both_sides()?;
            let magazine = judge.pick(
                field(GearField::Magazine),
                weapons.map(|weapon| weapon.magazine.map(|it| Magazine { fired: 0, ..it })),
            );
            let fired = own.magazine.map_or(0, |magazine| magazine.fired);
            let modes = merge_modes(weapons.map(|weapon| &weapon.modes[..]), &field(GearField::Modes), judge);
            Gear::Weapon(Weapon { id, name, modes, magazine: magazine.map(|it| Magazine { fired, ..it }) })
        }
    })
}

/// Modes have no ids. They go by their place while nobody adds or removes one, and otherwise by what they are.
fn merge_modes(lists: Three<&[Mode]>, field: &Field, judge: &mut Judge) -> Vec<Mode> {
    let count = lists.mine.len();
    if lists.theirs.len() != count || lists.ancestor.is_some_and(|was| was.len() != count) {
        return judge.values(field.clone(), lists);
    }
    let mode = |place: usize| {
        let modes = lists.map(|list| &list[place]);
        Mode {
            dice: judge.pick(field.clone(), modes.map(|mode| &mode.dice)).clone(),
            manner: Manner {
                damage_type: judge.pick(field.clone(), modes.map(|mode| mode.manner.damage_type)),
                delivery: judge.pick(field.clone(), modes.map(|mode| mode.manner.delivery)),
                piercing: judge.pick(field.clone(), modes.map(|mode| mode.manner.piercing)),
            },
            traits: judge.pick(field.clone(), modes.map(|mode| &mode.traits)).clone(),
            skill: judge.pick(field.clone(), modes.map(|mode| &mode.skill)).clone(),
            range: judge.pick(field.clone(), modes.map(|mode| mode.range)),
            cost: judge.pick(field.clone(), modes.map(|mode| mode.cost)),
            ammunition: {
                let listed = modes.map(|mode| &mode.ammunition[..]);
                let key = |listed: &Mention| listed.id.clone().ok_or_else(|| listed.name.clone());
                let both = listed.merge_by(key, &mut |listed| listed.latest().cloned());
                judge.pick_or_join(field.clone(), listed.map(<[Mention]>::to_vec), both, false)
            },
        }
    };
    (0..count).map(mode).collect()
}

pub(crate) fn merge_item(items: Three<&Item>, judge: &mut Judge) -> Item {
    let field = || Field::Carried(items.mine.id.clone());
    Item {
        id: items.mine.id.clone(),
        name: judge.pick(field(), items.map(|item| &item.name)).clone(),
        count: items.mine.count,
        weight: judge.pick(field(), items.map(|item| item.weight)),
        note: judge.pick(field(), items.map(|item| &item.note)).clone(),
        ammunition: judge.pick(field(), items.map(|item| item.ammunition)),
    }
}

pub(crate) fn merge_counter(counters: Three<&Counter>, judge: &mut Judge) -> Counter {
    let field = || Field::Carried(counters.mine.id.clone());
    Counter {
        id: counters.mine.id.clone(),
        name: judge.pick(field(), counters.map(|counter| &counter.name)).clone(),
        value: counters.mine.value,
        maximum: judge.pick(field(), counters.map(|counter| &counter.maximum)).clone(),
        refill: judge.pick(field(), counters.map(|counter| counter.refill)),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Gear(std::mem::Discriminant<Gear>),
    Item,
    Counter,
    Skill,
}

fn named_things(sheet: &Character) -> Vec<(Kind, Id, Name)> {
    let mut things: Vec<_> =
        carried(sheet).iter().map(|it| (Kind::Gear(key_of(it).0), it.id().clone(), it.name().clone())).collect();
    things.extend(sheet.items.iter().map(|it| (Kind::Item, it.id.clone(), it.name.clone())));
    things.extend(sheet.counters.iter().map(|it| (Kind::Counter, it.id.clone(), it.name.clone())));
    things.extend(sheet.own_skills.iter().map(|it| (Kind::Skill, it.id.clone(), it.name.clone())));
    things
}

/// Asks about each thing that both sides have added under one name, and takes the one that is not wanted off its
/// sheet. Gives the pairs of which both stay, mine first.
pub(crate) fn settle_twins(
    judge: &mut Judge,
    ancestor: Option<&Character>,
    mine: &mut Character,
    theirs: &mut Character,
) -> Vec<(Id, Id)> {
    let were = ancestor.map(named_things).unwrap_or_default();
    let added = |sheet: &Character, other: &Character| {
        let known = [named_things(other), were.clone()].concat();
        let mut things = named_things(sheet);
        things
            .retain(|(kind, id, _)| known.iter().all(|(other_kind, other_id, _)| (other_kind, other_id) != (kind, id)));
        things
    };
    let mut their_news = added(theirs, mine);
    let mut kept = Vec::new();
    for (kind, my_id, name) in added(mine, theirs) {
        let Some(place) = their_news.iter().position(|(other, _, called)| *other == kind && called.is_like(&name))
        else {
            continue;
        };
        let (_, their_id, _) = their_news.remove(place);
        let field = Field::AddedTwice { mine: my_id.clone(), theirs: their_id.clone() };
        match judge.decide(field, Changed::Both, kind != Kind::Skill) {
            Choice::Mine => replace_twin(theirs, &their_id, mine, &my_id, kind),
            Choice::Theirs => replace_twin(mine, &my_id, theirs, &their_id, kind),
            Choice::Both => kept.push((my_id, their_id)),
        }
    }
    kept
}

/// Gives `sheet` the thing `new` of `other` in place of its own `old`, so that the two sheets no longer differ in it.
fn replace_twin(sheet: &mut Character, old: &Id, other: &Character, new: &Id, kind: Kind) {
    match kind {
        Kind::Gear(_) => {
            let in_hand = sheet.in_hand.take().map(|id| if id == *old { new.clone() } else { id });
            sheet.discard(old);
            sheet.in_hand = in_hand;
            other.gear(new).iter().for_each(|gear| _ = sheet.put(gear));
        }
        Kind::Item => {
            sheet.items.retain(|item| item.id != *old);
            sheet.items.extend(other.item(new).cloned());
            sheet.find_ammunition();
        }
        Kind::Counter => {
            sheet.counters.retain(|counter| counter.id != *old);
            sheet.counters.extend(other.counter(new).cloned());
        }
        Kind::Skill => {
            sheet.own_skills.retain(|skill| skill.id != *old);
            sheet.own_skills.extend(other.own_skills.iter().find(|skill| skill.id == *new).cloned());
            sheet.levels.remove(old);
            sheet.set_level(new, other.level(new));
            for mode in sheet.weapons.iter_mut().flat_map(|weapon| &mut weapon.modes) {
                if mode.skill.as_ref() == Some(old) {
                    mode.skill = Some(new.clone());
                }
            }
        }
    }
}

/// Two counters of one name become one, and so do two heaps that are alike.
pub(crate) fn join_twins(twins: &[(Id, Id)], merged: &mut Character, rules: &HouseRules) {
    for (mine, theirs) in twins {
        if let Some(counter) = merged.counter(theirs).cloned() {
            merged.counters.retain(|other| other.id != *theirs);
            merged.gain(mine, &counter.name, counter.value, rules);
        } else {
            // Heaps that differ, and gear, stay side by side.
            let _ = merged.join_heaps(theirs, mine, rules);
        }
    }
}
