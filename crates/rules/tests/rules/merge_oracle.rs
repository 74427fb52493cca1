//! Two devices' steps, merged, give what one device gives when it plays both.

use crate::support::*;
use gambeson_rules::dice::Formula;
use gambeson_rules::hit::{DamageType, Harm};
use gambeson_rules::merge::{Choice, Field, GearField, Merge};
use gambeson_rules::play::*;
use gambeson_rules::*;
use proptest::collection::vec;
use proptest::prelude::*;
use std::cell::Cell as Tally;

#[derive(Clone, Debug, PartialEq)]
enum Play {
    Cut(u32, &'static str),
    Hurt(u32, u32),
    Heal(Pool, u32),
    Rest,
    Repair,
    TypeWounds(u32),
    Count(&'static str, i32),
    TypeSilver(u32),
    GainLuck(u32),
    Health(u32),
    Level(u32),
    Bleed(u32),
    Stun(u32),
    Slow,
    Spend(u32),
    AddRope,
    AddExperience,
    RenameMail(&'static str),
    EndRound,
}

fn plays() -> impl Strategy<Value = Vec<Play>> {
    let pool = prop_oneof![Just(Pool::HitPoints), Just(Pool::Critical)];
    let play = prop_oneof![
        4 => (1..20_u32, prop_oneof![Just("torso"), Just("head")]).prop_map(|(damage, part)| Play::Cut(damage, part)),
        1 => (0..9_u32, 1..9_u32).prop_map(|(wounds, bruises)| Play::Hurt(wounds, bruises)),
        2 => (pool, 1..9_u32).prop_map(|(pool, points)| Play::Heal(pool, points)),
        1 => (0..9_u32).prop_map(Play::TypeWounds),
        3 => (prop_oneof![Just("silver"), Just("arrows")], -20..20).prop_map(|(what, by)| Play::Count(what, by)),
        1 => (38..41_u32).prop_map(Play::TypeSilver),
        1 => (1..4_u32).prop_map(Play::GainLuck),
        1 => (3..8_u32).prop_map(Play::Health),
        1 => (1..3_u32).prop_map(Play::Level),
        1 => (1..3_u32).prop_map(Play::Bleed),
        1 => (1..3_u32).prop_map(Play::Stun),
        1 => (1..4_u32).prop_map(Play::Spend),
        1 => prop_oneof![Just("Byrnie"), Just("Hauberk")].prop_map(Play::RenameMail),
        3 => proptest::sample::select(vec![Play::Rest, Play::Repair, Play::Slow, Play::AddRope, Play::AddExperience, Play::EndRound]),
    ];
    vec(play, 0..5)
}

/// 16 hit points and 10 critical, of which 3 are lost; mail on the torso; 50 silver, 1 of 3 luck and 20 arrows.
fn ancestor() -> World {
    let mut sheet = wearing(vec![piece("mail", 6, Material::Flexible, &["torso"])]);
    sheet.items.push(Item::new("arrows".into(), Name::own("Arrows"), 20));
    sheet.counters.push(Counter::new("silver".into(), Name::own("Silver"), 50));
    sheet
        .counters
        .push(Counter { maximum: Some(Formula::number(3)), ..Counter::new("luck".into(), Name::own("Luck"), 1) });
    edit(&world_of(vec![sheet]), Edit::Hurt(Harm::new(3, 0)))
}

/// As the app's dialogs would make it on this sheet. `device` goes into the ids of what is new.
fn action(play: &Play, sheet: &Character, device: &str) -> Action {
    let new_id = |what: &str| Id::from(format!("{what}-{device}").as_str());
    let edit = match *play {
        Play::Cut(damage, part) => return Action::Hit(vec![blow(damage, DamageType::Cut, part)]),
        Play::EndRound => return Action::EndRound("a".into()),
        Play::Hurt(wounds, bruises) => Edit::Hurt(Harm::new(wounds, bruises)),
        Play::Heal(pool, points) => Edit::Heal(pool, points),
        Play::Rest => Edit::FullRest,
        Play::Repair => Edit::Repair(Repair::All),
        Play::TypeWounds(wounds) => {
            Edit::ReviseDamage { was: sheet.damage.clone(), now: Damage { wounds, ..sheet.damage.clone() } }
        }
        Play::Count(what, by) => Edit::Pack(PackEdit::Count(what.into(), by)),
        Play::TypeSilver(value) => {
            let was = sheet.counters[0].clone();
            Edit::Pack(PackEdit::ReviseCounter(Box::new([was.clone(), Counter { value, ..was }])))
        }
        Play::GainLuck(value) => Edit::Pack(PackEdit::Gain(Counter::new(new_id("luck"), Name::own("Luck"), value))),
        Play::Health(health) => {
            let mut now = sheet.profile();
            now.attributes.insert(Attribute::HEALTH.into(), health);
            Edit::Profile(sheet.profile(), now)
        }
        Play::Level(level) => Edit::Level("stealth".into(), level),
        Play::Bleed(points) => Edit::Afflict(Affliction::Bleeding(points)),
        Play::Stun(turns) => Edit::Afflict(Affliction::Stun(turns)),
        Play::Slow => Edit::Afflict(Affliction::Slowed),
        Play::Spend(points) => Edit::Spend(points),
        Play::AddRope => Edit::Pack(PackEdit::AddItem(Item::new(new_id("rope"), Name::own("Rope"), 1))),
        Play::AddExperience => {
            Edit::Pack(PackEdit::Gain(Counter::new(new_id("experience"), Name::own("Experience"), 100)))
        }
        Play::RenameMail(name) => {
            let was = sheet.pieces[0].clone();
            Edit::revise_gear(Gear::Piece(was.clone()), Gear::Piece(Piece { name: Name::own(name), ..was }))
        }
    };
    Action::Edit("a".into(), edit)
}

/// A device once it has played, with each step that it took and what came of that.
struct Played {
    world: World,
    steps: Vec<(Play, Vec<Event>)>,
}

fn play(plays: &[Play], device: &str) -> Played {
    let mut played = Played { world: ancestor(), steps: Vec::new() };
    for play in plays {
        if let Ok(change) = played.world.apply(&action(play, a(&played.world), device)) {
            played.world = played.world.after(&change);
            played.steps.push((play.clone(), change.events));
        }
    }
    played
}

impl Played {
    fn has(&self, is_it: fn(&Play) -> bool) -> bool {
        self.steps.iter().any(|(play, _)| is_it(play))
    }

    fn has_harm(&self) -> bool {
        let harms = |event: &Event| {
            event.befalls(&"a".into()) && event.report().is_none_or(|it| !it.impact.as_ref().unwrap().is_harmless())
        };
        self.steps.iter().any(|(play, events)| matches!(play, Play::TypeWounds(4..)) || events.iter().any(harms))
    }
}

/// The oracle: our steps, and then theirs, each hit with the harm and wear that it recorded. `None` where one is refused.
fn on_one_device(ours: &Played, theirs: &Played) -> Option<World> {
    let mut world = ours.world.clone();
    for (play, events) in &theirs.steps {
        let mut action = action(play, a(&world), "there");
        if let Action::Hit(strikes) = &mut action {
            let impact = events[0].report()?.impact.as_ref()?;
            strikes[0].adjustment = Some(Adjustment::new(impact.harm, impact.wear.unwrap_or(0)));
        }
        match world.apply(&action) {
            Ok(change) => world = world.after(&change),
            Err(Refusal::NoChange) => {}
            Err(_) => return None,
        }
    }
    Some(world)
}

/// Whether the steps hold a true conflict over this field: one value set on both sides, one thing added on both, or harm on both.
fn is_true_conflict(field: &Field, ours: &Played, theirs: &Played) -> bool {
    let both = |is_it: fn(&Play) -> bool| ours.has(is_it) && theirs.has(is_it);
    match field {
        Field::Damage => (ours.has_harm() && theirs.has_harm()) || both(|play| matches!(play, Play::TypeWounds(_))),
        Field::AddedTwice { .. } => both(|play| *play == Play::AddRope) || both(|play| *play == Play::AddExperience),
        Field::Count(id) => id.as_str() == "silver" && both(|play| matches!(play, Play::TypeSilver(_))),
        Field::Attribute(_) => both(|play| matches!(play, Play::Health(_))),
        Field::Level(_) => both(|play| matches!(play, Play::Level(_))),
        Field::Bleeding => both(|play| matches!(play, Play::Bleed(_))),
        Field::OfGear(_, GearField::Name) => both(|play| matches!(play, Play::RenameMail(_))),
        _ => false,
    }
}

/// All that a player could see of it, but for scuffs, which a hit that is adjusted does not record.
fn seen(sheet: &Character) -> Character {
    let mut seen = Character { history: History::default(), harm_marks: Vec::new(), ..sheet.clone() };
    seen.attributes.insert(Attribute::HEALTH.into(), sheet.base_attribute(&Attribute::HEALTH.into()));
    seen.pieces[0].patches[0].scuffs = 0;
    seen
}

fn merge(ours: &Played, theirs: &Played, answers: &[(Field, Choice)]) -> Merge {
    Merge::of(ours.world.rules(), Some(a(&ancestor())), a(&ours.world), a(&theirs.world), answers)
}

/// With both changes counted wherever they can be, and otherwise with theirs, which come later.
fn settled(ours: &Played, theirs: &Played) -> Character {
    let asked = merge(ours, theirs, &[]);
    let answer = |it: &merge::Difference| (it.field.clone(), if it.can_join { Choice::Both } else { Choice::Theirs });
    merge(ours, theirs, &asked.questions().map(answer).collect::<Vec<_>>()).sheet().unwrap().clone()
}

#[test]
fn a_merge_gives_what_one_device_would_and_asks_only_about_true_conflicts() {
    let (compared, unasked) = (Tally::new(0), Tally::new(0));
    proptest!(ProptestConfig { cases: 1_500, ..seeded() }, |(here in plays(), there in plays())| {
        let (ours, theirs) = (play(&here, "here"), play(&there, "there"));
        let asked = merge(&ours, &theirs, &[]);
        let Some(one_device) = on_one_device(&ours, &theirs) else { return Ok(()) };
        for question in asked.questions() {
            prop_assert!(is_true_conflict(&question.field, &ours, &theirs), "{question:?}");
        }
        let is_typed = |side: &Played| side.has(|play| matches!(play, Play::TypeWounds(_)));
        let asks_about_harm = asked.questions().any(|it| it.field == Field::Damage);
        prop_assert!(asks_about_harm || !(ours.has_harm() && theirs.has_harm()) || is_typed(&ours) || is_typed(&theirs));

        // Counting a typed total beside other harm is the user's word, and no step that one device could play. Nor
        // does a round that ended there cost the blood, or count off the stun, that only we knew of.
        let ticks = |side: &Played| side.has(|play| matches!(play, Play::Bleed(_) | Play::Stun(_) | Play::Rest | Play::Spend(_) | Play::Slow));
        let spends_while_stunned = theirs.has(|play| matches!(play, Play::Spend(_))) && ours.has(|play| matches!(play, Play::Stun(_)));
        if (asks_about_harm && (is_typed(&theirs) || is_typed(&ours))) || (theirs.has(|play| *play == Play::EndRound) && ticks(&ours)) || spends_while_stunned {
            return Ok(());
        }
        prop_assert_eq!(seen(&settled(&ours, &theirs)), seen(a(&one_device)));
        compared.set(compared.get() + 1);
        unasked.set(unasked.get() + u32::from(asked.sheet().is_some()));
    });
    assert!(compared.get() > 1_200 && unasked.get() > 800, "{compared:?} compared, {unasked:?} unasked");
}

#[test]
fn a_sheet_that_has_been_merged_goes_back_as_it_is_and_unasked() {
    proptest!(seeded(), |(here in plays(), there in plays())| {
        let (ours, theirs) = (play(&here, "here"), play(&there, "there"));
        let (merged, sent) = (settled(&ours, &theirs), a(&theirs.world));
        let back = Merge::of(ours.world.rules(), Some(sent), sent, &merged, &[]);
        prop_assert_eq!(back.sheet().map(seen), Some(seen(&merged)));
    });
}

fn counted_twice(here: &[Play], there: &[Play]) -> (usize, Character) {
    let (ours, theirs) = (play(&[&[Play::Rest], here].concat(), "here"), play(there, "there"));
    (merge(&ours, &theirs, &[]).questions().count(), settled(&ours, &theirs))
}

#[test]
fn harm_from_both_sides_spills_over_as_one_blow_after_another_would() {
    let rules = HouseRules::default();
    let (questions, sheet) = counted_twice(&[Play::Cut(14, "head")], &[Play::Cut(13, "head")]);
    assert_eq!((questions, sheet.pools(&rules).is_down()), (1, true));
    let (_, sheet) = counted_twice(&[Play::Cut(12, "head")], &[Play::Hurt(0, 10)]);
    assert_eq!(sheet.pools(&rules).of(Pool::Critical), Some(4));
}

#[test]
fn a_file_with_no_history_gets_a_question_and_the_same_arithmetic() {
    let wounded = |wounds| Character { damage: Damage::new(wounds, 0), ..person() };
    let merge = |answers: &[_]| Merge::of(&HouseRules::default(), Some(&person()), &wounded(14), &wounded(13), answers);
    assert_eq!(merge(&[]).sheet(), None);
    assert_eq!(merge(&[(Field::Damage, Choice::Both)]).sheet().unwrap().damage, damage_of(16, 0, 10));
}

#[test]
fn a_total_typed_on_both_sides_stands_once_and_a_counter_stops_at_its_maximum() {
    let both = [Play::TypeSilver(40), Play::GainLuck(2)];
    let (questions, sheet) = counted_twice(&both, &both);
    assert_eq!((questions, sheet.counters[0].value, sheet.counters[1].value), (0, 40, 3));
    let spent = [Play::Count("silver", -10)];
    assert_eq!(counted_twice(&spent, &spent).1.counters[0].value, 30);
}

#[test]
fn more_spent_on_the_two_sides_than_there_was_is_a_question() {
    let spent = [Play::Count("arrows", -15)];
    assert_eq!(counted_twice(&spent, &spent).0, 1);
}

#[test]
fn what_both_sides_have_added_is_asked_about_and_can_stay_once() {
    let adding = |device: &str| {
        let cooking = Skill::new(format!("cooking-{device}").as_str().into(), Name::own("Cooking"), None);
        let played = play(&[Play::AddRope, Play::AddExperience], device);
        Played { world: edit(&played.world, Edit::OwnSkill(cooking)), ..played }
    };
    let (ours, theirs) = (adding("here"), adding("there"));
    let asked = merge(&ours, &theirs, &[]);
    assert_eq!(asked.questions().count(), 3);
    for (choice, side) in [(Choice::Mine, &ours), (Choice::Theirs, &theirs)] {
        let answers: Vec<_> = asked.questions().map(|it| (it.field.clone(), choice)).collect();
        assert_eq!(seen(merge(&ours, &theirs, &answers).sheet().unwrap()), seen(a(&side.world)));
    }
}

#[test]
fn where_the_harm_on_both_sides_was_one_blow_its_wear_counts_once() {
    let blow = [Play::Cut(9, "torso")];
    let (ours, theirs) = (play(&blow, "here"), play(&blow, "there"));
    for (choice, wounds, mail) in [(Choice::Mine, 6, 5), (Choice::Theirs, 6, 5), (Choice::Both, 9, 4)] {
        let merged = merge(&ours, &theirs, &[(Field::Damage, choice)]);
        let sheet = merged.sheet().unwrap();
        assert_eq!((sheet.damage.wounds, sheet.armor_on(&"torso".into())), (wounds, mail), "{choice:?}");
    }
}
