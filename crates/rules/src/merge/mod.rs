//! The one merge. It gives the sheet that one device would have reached with our changes and then theirs, and asks
//! only about true conflicts: one value set in two ways, one thing added twice, or harm on both sides.
//!
//! A file and the live table merge whole sheets. An editor's changes go through the same functions for the part that
//! it edits, with [`Judge::for_editor`].

use crate::basics::{Changed, Three, limits};
use crate::game::{Effects, HouseRules};
use crate::sheet::{Character, Choice, Difference, Field, Judge, belongings};

mod amounts;

/// What comes of two versions of a sheet.
///
/// ```
/// use gambeson_rules::HouseRules;
/// use gambeson_rules::merge::Merge;
///
/// let sent = gambeson_rules::catalogue::characters().remove(0);
/// let (mut mine, mut theirs) = (sent.clone(), sent.clone());
/// mine.notes = "Owes 3".to_owned();
/// theirs.damage.wounds = 5;
///
/// let merge = Merge::of(&HouseRules::default(), Some(&sent), &mine, &theirs, &[]);
/// let sheet = merge.sheet().expect("nothing to ask");
/// assert_eq!((sheet.notes.as_str(), sheet.damage.wounds), ("Owes 3", 5));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Merge {
    pub differences: Vec<Difference>,
    /// My sheet in the merged sheet's body, so that gear can be compared part by part.
    pub mine: Character,
    /// Their sheet in that body.
    pub theirs: Character,
    /// What [`Choice::Both`] would give, in each field that can take it.
    pub joined: Character,
    merged: Character,
}

impl Merge {
    /// Each conflict takes one of `answers`. With no `ancestor`, every difference is a conflict.
    pub fn of(
        rules: &HouseRules,
        ancestor: Option<&Character>,
        mine: &Character,
        theirs: &Character,
        answers: &[(Field, Choice)],
    ) -> Self {
        let mut judge = Judge::new(answers);
        let sheets = Three { ancestor, mine, theirs };
        let body = judge.pick(Field::Body, sheets.map(|sheet| &sheet.body));
        let Three { ancestor, mine, theirs } = sheets.map(|sheet| {
            let mut sheet = sheet.clone();
            if sheet.body != *body {
                sheet.refit(body, &[]);
            }
            sheet
        });
        let sheets = Three { ancestor: ancestor.as_ref(), mine: &mine, theirs: &theirs };
        let merged = merge_sheets(&mut judge, sheets, rules);

        let mut both = answers.to_vec();
        both.extend(judge.differences.iter().filter(|it| it.can_join).map(|it| (it.field.clone(), Choice::Both)));
        let joined = merge_sheets(&mut Judge::new(&both), sheets, rules);
        Self { differences: judge.differences, mine, theirs, joined, merged }
    }

    /// The differences that still need an answer.
    pub fn questions(&self) -> impl Iterator<Item = &Difference> {
        self.differences.iter().filter(|difference| difference.choice.is_none())
    }

    /// `None` until every question has its answer.
    pub fn sheet(&self) -> Option<&Character> {
        self.questions().next().is_none().then_some(&self.merged)
    }
}

fn merge_sheets(judge: &mut Judge, sheets: Three<&Character>, rules: &HouseRules) -> Character {
    let (mut mine, mut theirs) = (sheets.mine.clone(), sheets.theirs.clone());
    let twins = belongings::settle_twins(judge, sheets.ancestor, &mut mine, &mut theirs);
    let sheets = Three { ancestor: sheets.ancestor, mine: &mine, theirs: &theirs };

    // In full, so that a new field does not compile until it is merged here.
    let Character {
        name: _,
        game: _,
        traits: _,
        body: _,
        formulas: _,
        has_critical_pool: _,
        armor_skill: _,
        covers: _,
        effects: _,
        notes: _,
        secret: _,
        levels: _,
        own_skills: _,
        portrait: _,
        pieces: _,
        shields: _,
        weapons: _,
        in_hand: _,
        items: _,
        counters: _,
        attributes: _,
        damage: _,
        action_points_spent: _,
        harm_marks: _,
        history: _,
        extra: _,
        in_party: _,
        asked: _,
    } = &mine;
    let mut merged = mine.clone();
    // A number only tells two of one name apart, on one device.
    if judge.pick(Field::Name, sheets.map(|sheet| sheet.name.base())) != merged.name.base() {
        merged.name = theirs.name.clone();
    }
    merged.formulas = judge.entries(Field::Formula, sheets.map(|sheet| &sheet.formulas));
    merged.has_critical_pool = judge.pick(Field::CriticalPool, sheets.map(|sheet| sheet.has_critical_pool));
    merged.traits = judge.pick(Field::Traits, sheets.map(|sheet| &sheet.traits)).clone();
    merged.armor_skill = judge.pick(Field::ArmorSkill, sheets.map(|sheet| sheet.armor_skill));
    merged.covers = judge.values(Field::Covers, sheets.map(|sheet| &sheet.covers[..]));
    merged.levels = judge.entries(Field::Level, sheets.map(|sheet| &sheet.levels));
    merged.own_skills =
        judge.items(Field::OwnSkill, sheets.map(|sheet| &sheet.own_skills[..]), |skill| skill.id.clone());
    belongings::merge_all(judge, sheets, &mut merged);
    amounts::merge_all(judge, sheets, &mut merged, rules);
    merge_effects(judge, sheets.map(|sheet| &sheet.effects), &mut merged, rules);
    belongings::join_twins(&twins, &mut merged, rules);

    // A link leaves the portrait out, so its absence is no change.
    if theirs.portrait.is_some() {
        merged.portrait.clone_from(judge.pick(Field::Portrait, sheets.map(|sheet| &sheet.portrait)));
    }
    let notes = sheets.map(|sheet| sheet.notes.as_str());
    let both = notes.merge_text();
    let fits = both.text.chars().count() <= limits::NOTES;
    let joined = if fits { &both.text } else { notes.mine };
    merged.notes = judge.pick_or_join(Field::Notes, notes, joined, both.is_disputed || !fits).to_owned();
    // A player's copy never has the game master's notes, so their absence is no change.
    if !merged.secret.contains(&theirs.secret) {
        merged.secret = [merged.secret.as_str(), &theirs.secret].join("\n").trim_start().to_owned();
    }
    merged
}

/// Those that are no numbers.
fn merge_effects(judge: &mut Judge, effects: Three<&Effects>, sheet: &mut Character, rules: &HouseRules) {
    let Effects { due, prone, disarmed, arrows, conditions, injuries, bleeding: _, stun: _, slowed: _, weakened: _ } =
        &mut sheet.effects;
    *prone = judge.pick(Field::Prone, effects.map(|effects| effects.prone));
    *disarmed = judge.items(Field::Disarmed, effects.map(|effects| &effects.disarmed[..]), |(id, _)| id.clone());
    disarmed.retain(|(id, _)| sheet.weapons.iter().any(|weapon| weapon.id == *id));
    *conditions = judge.items(Field::Condition, effects.map(|effects| &effects.conditions[..]), |it| it.name.clone());

    // A roll that either side has made is made, and one that either has called for is due.
    *due = effects.map(|effects| &effects.due[..]).merge_by(Clone::clone, &mut |roll| roll.latest().cloned());
    *injuries = effects.map(|effects| &effects.injuries[..]).merge_by(|(part, _)| part.clone(), &mut |injury| {
        let field = Field::Injury(injury.mine.or(injury.theirs)?.0.clone());
        let worse = [injury.mine, injury.theirs]
            .into_iter()
            .flatten()
            .max_by_key(|(_, id)| rules.states.iter().position(|state| state.id == *id));
        judge.pick_or_join(field, injury, worse, injury.on_both_sides().is_none()).cloned()
    });

    // Where both sides' harm was one blow, so was its arrow.
    let stuck = effects.map(|effects| effects.arrows.clone());
    let damage = judge.differences.iter().find(|it| it.field == Field::Damage && it.changed == Changed::Both);
    let mut both = stuck.mine.clone();
    let mut were = stuck.ancestor.clone().unwrap_or_default();
    for arrow in &stuck.theirs {
        match were.iter().position(|other| other == arrow) {
            Some(place) => _ = were.remove(place),
            None => both.push(arrow.clone()),
        }
    }
    for pulled in were {
        if let Some(place) = both.iter().position(|other| *other == pulled) {
            both.remove(place);
        }
    }
    let is_on_both_sides =
        stuck.ancestor.as_ref().is_some_and(|was| was.len() < stuck.mine.len().min(stuck.theirs.len()));
    *arrows = match damage.map(|it| it.choice).filter(|_| is_on_both_sides) {
        Some(Some(Choice::Both)) => both,
        Some(Some(Choice::Theirs)) => stuck.theirs,
        Some(_) => stuck.mine,
        None => judge.pick_or_join(Field::Arrows, stuck, both, false),
    };
}
