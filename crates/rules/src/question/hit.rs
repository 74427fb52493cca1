//! `"ask": "hit"`: one blow on one part.

use super::{Field, QuestionError, game};
use crate::basics::limits;
use crate::game::{Bearer, Delivery, HouseRules, Part, Pool, PoolKind, Traits};
use crate::hit::{Armor, Barrier, Blow, Piercing, Pools, Target, resolve};
use serde_json::{Map, Value, json};

type Read<T> = Result<T, QuestionError>;

pub(super) const BLOW_FIELDS: [&str; 6] = ["type", "armor_piercing", "unarmed", "strength", "traits", "margin"];
pub(super) const TARGET_FIELDS: [&str; 6] = ["hp", "max_hp", "critical_hp", "pools", "attributes", "traits"];
pub(super) const PART_FIELDS: [&str; 4] = ["armor", "shield", "cover", "multiplier"];

pub(super) fn answer(question: &Value) -> Read<Value> {
    let question = Field::root(question);
    question.allow(&["ask", "game", "rules", "blow", "target"])?;
    let rules = game::rules(&question)?;
    let (blow, target) = (question.get("blow"), question.get("target"));
    blow.allow(&[&["damage", "critical"][..], &BLOW_FIELDS].concat())?;
    let blow = manner(&blow, blow.get("damage").number()?, &rules)?;
    target.allow(&[&["part", "armor_elsewhere"][..], &TARGET_FIELDS, &PART_FIELDS].concat())?;
    let parts: Vec<&Part> = rules.bodies.iter().flat_map(|body| &body.parts).collect();
    let part = target.get("part").optional(|field| field.among(&parts, |part| part.id.as_str()).copied())?;
    if part.is_none() && !question.get("game").is_absent() && rules.hit_reads_the_part() {
        target.get("part").among(&parts, |part| part.id.as_str())?;
    }
    let outcome = resolve(&rules, &blow, &struck(&target, &target, part, &rules)?);
    let mut states: Vec<&str> = outcome.states.iter().map(|(id, _)| id.as_str()).collect();
    states.sort_unstable();
    let others = |number: &dyn Fn(Pool) -> i64| {
        outcome.pools.others.iter().map(|(pool, _)| (pool.0.to_string(), number(pool).into())).collect::<Map<_, _>>()
    };
    Ok(json!({
        "protection": outcome.protection,
        "wounds": outcome.harm.wounds,
        "bruises": outcome.harm.bruises,
        "vital": outcome.harm.on(Pool::Critical),
        "harm": others(&|pool| outcome.harm.on(pool).into()),
        "hp": outcome.pools.hit_points,
        "critical_hp": outcome.pools.of(Pool::Critical),
        "pools": others(&|pool| outcome.pools.get(pool).into()),
        "down": outcome.pools.is_down(),
        "armor": outcome.armor,
        "shield": outcome.shield,
        "cover": outcome.cover,
        "states": states,
    }))
}

/// A blow of `damage`, with all else that `field` says of it.
pub(super) fn manner(field: &Field<'_>, damage: u32, rules: &HouseRules) -> Read<Blow> {
    let mut blow = Blow::new(damage, game::damage_type(&field.get("type"), rules)?);
    let (traits, piercing) = (field.get("traits"), rules.has_armor_piercing().then_some("armor_piercing"));
    blow.traits = game::traits(&traits, &[Bearer::Weapon, Bearer::Blow], piercing.as_slice(), rules)?;
    blow.traits.set(Traits::MARGIN, field.get("margin").optional(Field::signed)?.unwrap_or(0));
    let as_trait = traits
        .get("armor_piercing")
        .optional(|field| field.within(0, 1))?
        .filter(|mark| *mark == 1)
        .map(|_| Piercing::Weapon);
    let kinds = [("weapon", Piercing::Weapon), ("arrow", Piercing::Arrow)];
    blow.piercing = field
        .get("armor_piercing")
        .optional(|field| field.one_of(&kinds[..if piercing.is_some() { 2 } else { 0 }]))?
        .or(as_trait);
    let events: Vec<_> = rules
        .critical_events()
        .iter()
        .filter(|row| !row.traits.is_empty())
        .map(|row| (row.id.0.as_str(), row.id))
        .collect();
    blow.critical = field.get("critical").optional(|field| field.one_of(&events))?;
    field.get("strength").fill(&mut blow.strength, Field::number)?;
    if field.get("unarmed").optional(Field::flag)? == Some(true) {
        blow.delivery = Delivery::BareHands;
        let own = rules.type_of(blow.delivery).unwrap_or(blow.damage_type);
        if blow.damage_type != own || blow.piercing.is_some() {
            return Err(field.get("unarmed").error(&format!("needs type \"{}\" and no armor_piercing", own.0)));
        }
    }
    Ok(blow)
}

/// What is left of a pool and its most, as `whole` or, for one by part, `of_part` has it.
pub(super) fn points(kind: &PoolKind, whole: &Field<'_>, of_part: &Field<'_>) -> Read<Option<(i32, i32)>> {
    let holder = if kind.by_part { of_part } else { whole };
    let (left, most) = match kind.id {
        Pool::HitPoints => (holder.get("hp"), holder.get("max_hp")),
        Pool::Critical if !holder.get("critical_hp").is_absent() => {
            (holder.get("critical_hp"), holder.get("max_critical_hp"))
        }
        Pool(id) => (holder.get("pools").get(id.as_str()), holder.get("pools").get(&format!("max_{id}"))),
    };
    if left.is_absent() && (kind.optional || !kind.when.is_empty()) {
        return Ok(None);
    }
    let left = if kind.below_zero { left.signed()? } else { left.number()? as i32 };
    Ok(Some((
        left,
        most.optional(|field| field.within(left.max(0) as u32, limits::VALUE))?.map_or(left.max(0), |most| most as i32),
    )))
}

/// One part, with all that stands before it. `whole` tells of the target, and `of_part` of that part.
pub(super) fn struck(whole: &Field<'_>, of_part: &Field<'_>, part: Option<&Part>, rules: &HouseRules) -> Read<Target> {
    let mut target = Target::new(Pools::default());
    let pools: Vec<String> =
        rules.pools.iter().skip(1).flat_map(|kind| [kind.id.0.to_string(), format!("max_{}", kind.id.0)]).collect();
    for holder in [whole, of_part] {
        holder.get("pools").optional(|field| field.allow(&pools.iter().map(String::as_str).collect::<Vec<_>>()))?;
    }
    if rules.pool(Pool::Critical).is_none() && !whole.get("critical_hp").is_absent() {
        return Err(whole.get("critical_hp").error("has no part in this game"));
    }
    for kind in &rules.pools {
        if let Some((left, most)) = points(kind, whole, of_part)? {
            target.pools.set(kind.id, left);
            target.full.set(kind.id, most);
        }
    }
    part.into_iter().for_each(|part| target.set_part(part));
    target.traits = game::traits(&whole.get("traits"), &[Bearer::Character], &[], rules)?;
    let attributes = whole.get("attributes");
    attributes
        .optional(|field| field.allow(&rules.attributes.iter().map(|one| one.id.as_str()).collect::<Vec<_>>()))?;
    for id in rules.attributes.iter().map(|attribute| &attribute.id) {
        attributes
            .get(id.as_str())
            .optional(Field::number)?
            .into_iter()
            .for_each(|value| target.set_attribute(id, value));
    }
    target.armor = of_part.get("armor").list(|piece| armor(piece, rules))?;
    target.cover = of_part.get("cover").list(|cover| barrier(cover, rules))?;
    of_part.get("armor_elsewhere").fill(&mut target.armor_elsewhere, Field::flag)?;
    of_part.get("shield").fill(&mut target.shield, Field::number)?;
    if target.shield > 0 && !rules.hit.shields {
        return Err(of_part.get("shield").error("is no layer in this game"));
    }
    of_part.get("multiplier").fill(&mut target.multiplier, Field::number)?;
    Ok(target)
}

fn armor(field: &Field<'_>, rules: &HouseRules) -> Read<Armor> {
    field.allow(&["value", "material", "traits"])?;
    let (value, material) = (field.get("value").number()?, field.get("material"));
    let has_none = rules.materials.is_empty() && material.is_absent();
    let material =
        if has_none { Default::default() } else { material.among(&rules.materials, |kind| kind.id.0.as_str())?.id };
    Ok(Armor {
        traits: game::traits(&field.get("traits"), &[Bearer::Piece], &[], rules)?,
        ..Armor::new(value, material)
    })
}

fn barrier(field: &Field<'_>, rules: &HouseRules) -> Read<Barrier> {
    field.allow(&["value", "armor"])?;
    Ok(Barrier::new(field.get("value").number()?, field.get("armor").list(|piece| armor(piece, rules))?))
}
