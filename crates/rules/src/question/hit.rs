//! `"ask": "hit"`: one blow on one part.

use super::{Field, QuestionError, house_rules};
use crate::game::{Critical, DamageType, Material};
use crate::hit::{Armor, Barrier, Blow, Piercing, Pools, Target, resolve};
use serde_json::{Value, json};

pub(super) fn answer(question: &Value) -> Result<Value, QuestionError> {
    let question = Field::root(question);
    question.allow(&["ask", "rules", "blow", "target"])?;
    let rules = house_rules(&question.get("rules"))?;
    let outcome = resolve(&rules, &blow(&question.get("blow"))?, &target(&question.get("target"))?);
    Ok(json!({
        "protection": outcome.protection,
        "wounds": outcome.harm.wounds,
        "bruises": outcome.harm.bruises,
        "vital": outcome.harm.vital,
        "hp": outcome.pools.hit_points,
        "critical_hp": outcome.pools.critical,
        "down": outcome.pools.is_down(),
        "armor": outcome.armor,
        "shield": outcome.shield,
    }))
}

fn blow(field: &Field<'_>) -> Result<Blow, QuestionError> {
    field.allow(&["damage", "type", "armor_piercing", "unarmed", "critical", "strength"])?;
    manner(field, field.get("damage").number()?)
}

/// A blow of `damage`, with all else that `field` says of it.
pub(super) fn manner(field: &Field<'_>, damage: u32) -> Result<Blow, QuestionError> {
    let types = [("cut", DamageType::Cut), ("stab", DamageType::Stab), ("blunt", DamageType::Blunt)];
    let piercing = [("weapon", Piercing::Weapon), ("arrow", Piercing::Arrow)];
    let events = [("gap", Critical::Gap), ("vital", Critical::Vital), ("vital_gap", Critical::VitalGap)];

    let mut blow = Blow::new(damage, field.get("type").one_of(&types)?);
    blow.piercing = field.get("armor_piercing").optional(|field| field.one_of(&piercing))?;
    blow.critical = field.get("critical").optional(|field| field.one_of(&events))?;
    field.get("strength").fill(&mut blow.strength, Field::number)?;
    field.get("unarmed").fill(&mut blow.unarmed, Field::flag)?;
    if blow.unarmed && (blow.damage_type != DamageType::Blunt || blow.piercing.is_some()) {
        return Err(field.get("unarmed").error("needs type \"blunt\" and no armor_piercing"));
    }
    Ok(blow)
}

fn target(field: &Field<'_>) -> Result<Target, QuestionError> {
    field.allow(&["armor", "armor_elsewhere", "shield", "cover", "multiplier", "hp", "critical_hp"])?;
    layers(field, pools(field)?)
}

pub(super) fn pools(field: &Field<'_>) -> Result<Pools, QuestionError> {
    Ok(Pools::new(field.get("hp").number()?, field.get("critical_hp").optional(Field::number)?))
}

/// One part, with all that stands before it.
pub(super) fn layers(field: &Field<'_>, pools: Pools) -> Result<Target, QuestionError> {
    let mut target = Target::new(pools);
    target.armor = field.get("armor").list(armor)?;
    target.cover = field.get("cover").list(barrier)?;
    field.get("armor_elsewhere").fill(&mut target.armor_elsewhere, Field::flag)?;
    field.get("shield").fill(&mut target.shield, Field::number)?;
    field.get("multiplier").fill(&mut target.multiplier, Field::number)?;
    Ok(target)
}

fn armor(field: &Field<'_>) -> Result<Armor, QuestionError> {
    field.allow(&["value", "material"])?;
    let materials = [("soft", Material::Soft), ("flexible", Material::Flexible), ("rigid", Material::Rigid)];
    Ok(Armor::new(field.get("value").number()?, field.get("material").one_of(&materials)?))
}

fn barrier(field: &Field<'_>) -> Result<Barrier, QuestionError> {
    field.allow(&["value", "armor"])?;
    Ok(Barrier::new(field.get("value").number()?, field.get("armor").list(armor)?))
}
