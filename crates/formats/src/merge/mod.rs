//! Joining two versions of a sheet, by field and by item.
//!
//! ```
//! use gambeson_formats::merge::Merge;
//!
//! let sent = gambeson_rules::catalogue::characters().remove(0);
//! let (mut mine, mut theirs) = (sent.clone(), sent.clone());
//! mine.notes = "Owes 3".to_owned();
//! theirs.damage.wounds = 5;
//!
//! let merge = Merge::of(Some(&sent), &mine, &theirs, &[]);
//! let sheet = merge.sheet().expect("nothing to ask");
//! assert_eq!((sheet.notes.as_str(), sheet.damage.wounds), ("Owes 3", 5));
//! ```

mod field;
mod gear;
mod pack;
mod three_way;

pub use field::{Changed, Choice, Difference, Field, GearField};
use gambeson_rules::play::Edit;
use gambeson_rules::{Body, Character, Damage, Effects, HarmMark, HouseRules, limits};
use three_way::{Judge, Three, sum};

/// What comes of two versions of a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Merge {
    pub differences: Vec<Difference>,
    /// This and the next are in the merged sheet's body, so that their gear can be compared part by part.
    pub mine: Character,
    pub theirs: Character,
    /// What [`Choice::Both`] would give, in each field that can take it.
    pub joined: Character,
    merged: Character,
}

impl Merge {
    /// What one side has changed since `ancestor` stays. What both have changed takes one of `answers`. With no
    /// ancestor, every difference does.
    pub fn of(ancestor: Option<&Character>, mine: &Character, theirs: &Character, answers: &[(Field, Choice)]) -> Self {
        let mut judge = Judge::new(answers);
        let body = judge.pick(Field::Body, Three { ancestor, mine, theirs }.map(|sheet| &sheet.body));
        let ancestor = ancestor.map(|sheet| in_body(sheet, body));
        let (mine, theirs) = (in_body(mine, body), in_body(theirs, body));
        let sheets = Three { ancestor: ancestor.as_ref(), mine: &mine, theirs: &theirs };
        let merged = sheet(&mut judge, sheets);
        let both: Vec<_> =
            judge.differences.iter().map(|difference| (difference.field.clone(), Choice::Both)).collect();
        let joined = sheet(&mut Judge::new(&both), sheets);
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

fn in_body(sheet: &Character, body: &Body) -> Character {
    let refit = || sheet.edited(&Edit::Body(body.clone(), Vec::new()), &HouseRules::default()).ok();
    (sheet.body != *body).then(refit).flatten().unwrap_or_else(|| sheet.clone())
}

fn sheet(judge: &mut Judge, sheets: Three<&Character>) -> Character {
    let mut merged = sheets.mine.clone();
    // A number only tells two of one name apart, on one device.
    if judge.pick(Field::Name, sheets.map(|sheet| sheet.name.base())) != merged.name.base() {
        merged.name = sheets.theirs.name.clone();
    }
    merged.damage = Damage::new(
        judge.pick_count(Field::Wounds, sheets.map(|sheet| sheet.damage.wounds), sum),
        judge.pick_count(Field::Bruises, sheets.map(|sheet| sheet.damage.bruises), sum),
        judge.pick_count(Field::CriticalDamage, sheets.map(|sheet| sheet.damage.critical), sum),
    );
    for id in sheets.keys(|sheet| sheet.attributes.keys().cloned().collect()) {
        let value = judge.pick(Field::Attribute(id.clone()), sheets.map(|sheet| sheet.base_attribute(&id)));
        if value != merged.base_attribute(&id) {
            merged.attributes.insert(id, value);
        }
    }
    merged.formulas = judge.entries(Field::Formula, sheets.map(|sheet| &sheet.formulas));
    merged.has_critical_pool = judge.pick(Field::CriticalPool, sheets.map(|sheet| sheet.has_critical_pool));
    merged.armor_skill = judge.pick(Field::ArmorSkill, sheets.map(|sheet| sheet.armor_skill));
    merged.action_points_spent = judge.pick(Field::ActionPoints, sheets.map(|sheet| sheet.action_points_spent));
    merged.effects = effects(judge, sheets.map(|sheet| &sheet.effects));
    merged.covers.clone_from(judge.pick(Field::Covers, sheets.map(|sheet| &sheet.covers)));
    gear::all(judge, sheets, &mut merged);
    merged.levels = judge.entries(Field::Level, sheets.map(|sheet| &sheet.levels));
    merged.own_skills =
        judge.items(Field::OwnSkill, sheets.map(|sheet| &sheet.own_skills[..]), |skill| skill.id.clone());
    pack::all(judge, sheets, &mut merged);
    merged.harm_marks = harm_marks(sheets, merged.damage);
    // A link leaves the portrait out, so its absence is no change.
    if sheets.theirs.portrait.is_some() {
        merged.portrait.clone_from(judge.pick(Field::Portrait, sheets.map(|sheet| &sheet.portrait)));
    }
    merged.notes = notes(judge, sheets);
    // A player's copy never has the game master's notes, so their absence is no change.
    if !merged.secret.contains(&sheets.theirs.secret) {
        merged.secret = [merged.secret.as_str(), &sheets.theirs.secret].join("\n").trim_start().to_owned();
    }
    merged
}

/// They change no rule, so they follow the damage that was chosen and are never asked about.
fn harm_marks(sheets: Three<&Character>, damage: Damage) -> Vec<HarmMark> {
    let Three { ancestor, mine, theirs } = sheets.map(|sheet| &sheet.harm_marks[..]);
    let is_mine_unchanged = ancestor == Some(mine);
    match (damage == sheets.mine.damage, damage == sheets.theirs.damage) {
        (true, true) if is_mine_unchanged => theirs.to_vec(),
        (true, _) => mine.to_vec(),
        (false, true) => theirs.to_vec(),
        (false, false) => {
            let shared = ancestor.unwrap_or_default().iter().zip(theirs).take_while(|(was, now)| was == now).count();
            mine.iter().chain(&theirs[shared..]).take(limits::LIST).cloned().collect()
        }
    }
}

fn notes(judge: &mut Judge, sheets: Three<&Character>) -> String {
    let was = sheets.ancestor.map(|sheet| sheet.notes.clone()).unwrap_or_default();
    let notes = sheets.map(|sheet| sheet.notes.clone());
    let join = || {
        let edit = Edit::ReviseNotes { was, now: notes.theirs.clone() };
        Some(sheets.mine.edited(&edit, &HouseRules::default()).ok()?.notes)
    };
    let both = (notes.changed() == Some(Changed::Both)).then(join).flatten();
    let both = both.filter(|both| *both != notes.mine && *both != notes.theirs);
    judge.pick_or_join(Field::Notes, notes, both)
}

fn effects(judge: &mut Judge, effects: Three<&Effects>) -> Effects {
    let mut merged = effects.mine.clone();
    merged.bleeding = judge.pick(Field::Bleeding, effects.map(|effects| effects.bleeding));
    merged.stun = judge.pick(Field::Stun, effects.map(|effects| effects.stun));
    merged.prone = judge.pick(Field::Prone, effects.map(|effects| effects.prone));
    merged.slowed = judge.pick(Field::Slowed, effects.map(|effects| effects.slowed));
    merged.arrows.clone_from(judge.pick(Field::Arrows, effects.map(|effects| &effects.arrows)));
    merged.weakened = judge.entries(Field::Weakened, effects.map(|effects| &effects.weakened));
    merged.disarmed = judge.items(Field::Disarmed, effects.map(|effects| &effects.disarmed[..]), |(id, _)| id.clone());
    merged.injuries = judge.items(Field::Injury, effects.map(|effects| &effects.injuries[..]), |(id, _)| id.clone());
    let conditions = effects.map(|effects| &effects.conditions[..]);
    merged.conditions = judge.items(Field::Condition, conditions, |condition| condition.text.clone());
    merged
}
