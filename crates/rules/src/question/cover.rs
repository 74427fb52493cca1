//! `"ask": "cover"`: what hides each part of someone on a map.

use super::{Field, QuestionError};
use crate::basics::{Name, limits};
use crate::game::{CoverKind, HouseRules};
use crate::map::{Facing, Figure, Ground, Hex, Looking, Map, MapState, Point, Shape, Stance};
use serde_json::{Value, json};

type Read<T> = Result<T, QuestionError>;

fn pair<T: From<[i32; 2]>>(field: &Field<'_>, most: i32) -> Read<T> {
    let numbers = field.list(|number| number.signed_within(most.unsigned_abs()))?;
    <[i32; 2]>::try_from(numbers).map(T::from).map_err(|_| field.error("must be a list of two whole numbers"))
}

fn figure(field: &Field<'_>) -> Read<Figure> {
    const STANCES: [(&str, Stance); 3] =
        [("standing", Stance::Standing), ("crouching", Stance::Crouching), ("prone", Stance::Prone)];
    field.allow(&["at", "facing", "stance"])?;
    let mut figure = Figure { at: pair(&field.get("at"), Hex::FARTHEST)?, ..Figure::default() };
    field.get("facing").fill(&mut figure.facing, |facing| Ok(Facing::from(facing.within(0, 5)? as u8)))?;
    field.get("stance").fill(&mut figure.stance, |stance| stance.one_of(&STANCES))?;
    Ok(figure)
}

fn make(field: &Field<'_>) -> Read<(CoverKind, u32)> {
    Ok((CoverKind::new(Name::stock("cover"), field.get("value").number()?), field.get("height").number()?))
}

fn map(field: &Field<'_>) -> Read<Map> {
    let walls = field.get("walls").list_within(limits::WALLS, |wall| {
        wall.allow(&["from", "to", "height", "value"])?;
        let end = |name| pair::<Point>(&wall.get(name), Point::FARTHEST);
        Ok(([end("from")?, end("to")?], make(wall)?))
    })?;
    let things = field.get("things").list_within(limits::WALLS, |thing| {
        thing.allow(&["at", "height", "value", "narrow"])?;
        let shape = if thing.get("narrow").optional(Field::flag)? == Some(true) { Shape::Post } else { Shape::Block };
        Ok((pair(&thing.get("at"), Hex::FARTHEST)?, shape, make(thing)?))
    })?;
    Ok(Map::of_obstacles(walls, things))
}

pub(super) fn answer(question: &Value) -> Read<Value> {
    let question = Field::root(question);
    question.allow(&["ask", "attacker", "target", "map"])?;
    let (from, target) = (figure(&question.get("attacker"))?, figure(&question.get("target"))?);
    let scene = question.get("map");
    scene.optional(|scene| scene.allow(&["walls", "things", "people"]))?;
    let (map, people) = (map(&scene)?, scene.get("people").list_within(limits::COMBATANTS, figure)?);

    let rules = HouseRules::default();
    let parts = &rules.usual_body().parts;
    let looking = Looking { from, leans: true, target, parts, people: &people, person_value: rules.held_person };
    let state = MapState::default();
    let sight = Ground { map: &map, state: &state }.sight(&looking);
    let cover = parts
        .iter()
        .zip(&sight.cover)
        .map(|(part, covers)| (part.id.as_str(), Value::from_iter(covers.iter().map(|one| one.value))));
    Ok(
        json!({"distance": sight.distance, "from_behind": sight.from_behind, "seen": sight.is_seen, "cover": Value::from_iter(cover)}),
    )
}
