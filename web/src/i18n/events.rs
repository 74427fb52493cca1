//! What happened, in a line.

use super::{Worded, checks, effects, list};
use gambeson_rules::hit::{Harm, Pools};
use gambeson_rules::play::{CombatantEvent, DamageRoll, Event, FightEvent, Landed, Report, SheetEvent, Throw};
use gambeson_rules::{Lasting, Mention, Name, Pool};

/// An event in words, with whom it is about apart from the rest.
struct Told {
    about: Option<Mention>,
    what: String,
}

impl From<String> for Told {
    fn from(what: String) -> Self {
        Self { about: None, what }
    }
}

impl Told {
    fn line(self) -> String {
        match self.about {
            Some(who) => t!("labelled", label = who, what = self.what),
            None => self.what,
        }
    }
}

/// A step's events in one line, cut short where there are many. It names someone once for a run of events.
pub fn story(events: &[Event]) -> String {
    const MOST: usize = 3;
    let mut lines = Vec::new();
    let mut events: Vec<&Event> = events.iter().collect();
    // A new round, and everyone who bleeds at its start, are never cut.
    if events.len() > MOST {
        lines.extend(
            events
                .extract_if(.., |event| matches!(event, Event::Fight(FightEvent::RoundStarted { round: 2.. })))
                .map(event),
        );
        let bled: Vec<Event> = events
            .extract_if(.., |event| matches!(event, Event::Sheet { what: SheetEvent::Bled { .. }, .. }))
            .cloned()
            .collect();
        lines.extend(bleeding(&bled).map(|(_, who)| t!("labelled", label = t!("bleeding"), what = who)));
    }
    let mut last_about = None;
    for told in events.iter().copied().take(MOST).map(tell) {
        let named_already = told.about.is_some() && told.about == last_about;
        last_about.clone_from(&told.about);
        lines.push(if named_already { told.what } else { told.line() });
    }
    if events.len() > MOST {
        lines.push(t!("and-more", count = events.len() - MOST));
    }
    lines.join("; ")
}

/// The points that all lose, and "Orc −2, Wolf −1". `None` where nobody bleeds.
pub(super) fn bleeding(events: &[Event]) -> Option<(u32, String)> {
    let mut lost = 0_u32;
    let mut each = Vec::new();
    for event in events {
        if let Event::Sheet { who, what: SheetEvent::Bled { points, pools: [_, after], .. } } = event {
            lost = lost.saturating_add(*points);
            let down = after.is_down().then(|| format!(" ({})", t!("down").lowered()));
            each.push(format!("{} −{points}{}", who.worded(), down.unwrap_or_default()));
        }
    }
    (!each.is_empty()).then(|| (lost, list(each)))
}

pub fn event(event: &Event) -> String {
    tell(event).line()
}

fn tell(event: &Event) -> Told {
    match event {
        Event::Sheet { who, what } => of_sheet(who, what),
        Event::Combatant { who, what } => of_combatant(who, what),
        Event::Fight(what) => of_fight(what).into(),
        Event::Hit(report) => hit(report).into(),
        Event::GearGiven { who, gear, to } => format!("{} → {}: {}", who.worded(), to.worded(), gear.worded()).into(),
        Event::Joined(who) => t!("event-joined", who = joiners(who)).into(),
        Event::Corrected { was, removed } => {
            t!(if *removed { "event-struck" } else { "event-corrected" }, was = story(was)).into()
        }
        Event::Imported { added, replaced, removed } => {
            t!("event-imported", added = *added, replaced = *replaced, removed = *removed).into()
        }
        Event::CatalogueChanged { count } => t!("event-catalogue", count = *count).into(),
        Event::Witnessed(blow) => blow.worded().into(),
        Event::BlowMissed(roll_result) => checks::missed(roll_result).into(),
        Event::Handed { who, what, count, to } => {
            format!("{} → {}: {} × {count}", who.worded(), to.worded(), what.worded()).into()
        }
        Event::Rolled { who, roll, result } => Told { about: who.clone(), what: checks::free_roll(roll, *result) },
        Event::Treated { who, to, points } => t!("event-treated", who = who, target = to, points = *points).into(),
        Event::Untold { steps } => t!("event-untold", count = *steps).into(),
        Event::RulesChanged { changes } => super::rule_changes::told(changes).into(),
    }
}

/// "Orc", or "Orc × 3".
pub(super) fn joiners(who: &[Mention]) -> String {
    match who {
        [first, _, ..] => format!("{} × {}", first.name.base().worded(), who.len()),
        one => list(one.iter().map(Worded::worded)),
    }
}

fn of_sheet(who: &Mention, event: &SheetEvent) -> Told {
    let about = |what: String| Told { about: Some(who.clone()), what };
    let costing = |what: String, [before, after]: &[Pools; 2]| list([what, pools_line(*before, *after)]);
    match event {
        SheetEvent::Added => t!("event-added", who = who).into(),
        SheetEvent::Removed => t!("event-removed", who = who).into(),
        SheetEvent::Edited => t!("event-edited", who = who).into(),
        SheetEvent::NotesChanged => t!("event-notes", who = who).into(),
        SheetEvent::DamageSet { .. } => t!("event-damage-set", who = who).into(),
        SheetEvent::ActionPointsSet { left } => t!("event-action-points", who = who, left = *left).into(),
        SheetEvent::GearAdded { gear } => t!("event-gear-added", who = who, gear = gear).into(),
        SheetEvent::GearChanged { gear } => t!("event-gear-changed", who = who, gear = gear).into(),
        SheetEvent::GearRemoved { gear } => t!("event-gear-removed", who = who, gear = gear).into(),
        SheetEvent::CoverChanged { covers } if covers.is_empty() => t!("event-no-cover", who = who).into(),
        SheetEvent::CoverChanged { covers } => {
            t!("event-cover", who = who, covers = list(covers.iter().map(Worded::lowered))).into()
        }
        SheetEvent::Healed { pool, from, to } => {
            t!("event-healed", who = who, pool = pool.lowered(), from = *from, to = *to).into()
        }
        SheetEvent::Rested => t!("event-rested", who = who).into(),
        SheetEvent::Repaired { gear, part } => match gear {
            Some(gear) => {
                let mended = list([gear.worded()].into_iter().chain(part.iter().map(Worded::lowered)));
                t!("event-repaired", who = who, gear = mended).into()
            }
            None => t!("event-repaired-all", who = who).into(),
        },
        SheetEvent::Missed => about(t!("miss").lowered()),
        SheetEvent::Checked { attribute } => about(t!("check-of", attribute = attribute)),
        SheetEvent::ArrowPain { pools } => about(costing(t!("arrow-pain"), pools)),
        SheetEvent::Bled { points, pools, .. } => {
            about(costing(t!("effect-bleeding", points = *points).lowered(), pools))
        }
        SheetEvent::Hurt { harm: dealt, pools } => about(costing(harm(*dealt), pools)),
        SheetEvent::ArrowPulled { pull, damage, wounds, pools } => {
            let check = t!("pull-check", check = pull.check.number(), skill = pull.skill, source = source(pull.check));
            let failed = || {
                costing(t!("pull-failed", check = check, damage = *damage, harm = t!("wounds", count = *wounds)), pools)
            };
            about(if pull.succeeds() { t!("pull-clean", check = check) } else { failed() })
        }
        SheetEvent::Afflicted { suffered } => about(suffered.worded()),
        SheetEvent::Relieved { relief, subject } => about(effects::relief(relief, subject.as_ref())),
        SheetEvent::ConditionActed { name, pools: [before, after] } => {
            about(list([name.worded(), pools_line(*before, *after)]))
        }
        SheetEvent::Reloaded { weapon, left } => about(t!("reloaded", weapon = weapon, left = *left)),
        SheetEvent::Recovered => about(t!("event-recovered")),
        SheetEvent::ConditionEnded { name } => about(t!("effect-ended", what = name)),
        SheetEvent::TemplateMade => t!("event-template", who = who).into(),
        SheetEvent::Kept => about(t!("event-kept")),
        SheetEvent::RoundEnded => about(t!("event-round-ended")),
        SheetEvent::Shaken { trauma } => about(trauma.lowered()),
        SheetEvent::BodyChanged { body } => about(t!("labelled", label = t!("body").lowered(), what = body)),
        SheetEvent::SecretChanged => about(t!("secret-notes").lowered()),
        SheetEvent::CheckMade(report) => about(list([
            checks::check_title(&report.rating.name, report.purpose),
            checks::check_outcome(report).lowered(),
        ])),
        SheetEvent::CheckAsked { of } => {
            about(of.as_ref().map_or_else(|| t!("event-asked-no-more"), |skill| t!("event-asked", skill = skill)))
        }
        SheetEvent::LevelSet { skill, level } => about(t!("event-level", skill = skill, level = *level)),
        SheetEvent::Counted { what, from, to } => about(format!("{} {from}\u{a0}→\u{a0}{to}", what.worded())),
        SheetEvent::PortraitChanged => about(t!("portrait").lowered()),
        SheetEvent::PartyChanged { is_in } => about(t!(if *is_in { "event-in-party" } else { "event-out-of-party" })),
        SheetEvent::MissedTurn => about(t!("event-passed-stunned")),
    }
}

fn of_combatant(who: &Mention, event: &CombatantEvent) -> Told {
    let about = |what: String| Told { about: Some(who.clone()), what };
    match event {
        CombatantEvent::Left => t!("event-left", who = who).into(),
        CombatantEvent::ChangedSide { side } => about(side.lowered()),
        CombatantEvent::Initiative { total, dice } => {
            let source = source(dice.map_or(Throw::Typed(*total), Throw::Rolled));
            about(format!("{} {total} ({source})", t!("initiative").lowered()))
        }
        CombatantEvent::Reordered => t!("event-reordered", who = who).into(),
        CombatantEvent::Noticed { noticed } => about(t!(if *noticed { "has-noticed" } else { "unaware" }).lowered()),
        CombatantEvent::TurnStarted => t!("event-turn", who = who).into(),
        CombatantEvent::PassedOver { down } => {
            about(t!(if *down { "event-passed-down" } else { "event-passed-stunned" }))
        }
        CombatantEvent::InitiativeCleared => about(t!("event-no-initiative")),
        CombatantEvent::Delayed => about(t!("delaying").lowered()),
        CombatantEvent::Marked { acted } => about(t!(if *acted { "has-acted" } else { "still-to-act" }).lowered()),
        CombatantEvent::Withdrew { how } => about(how.map_or_else(|| t!("event-fights-again"), |how| how.lowered())),
        CombatantEvent::Absent { how } => about(list([how.lowered(), t!("passed-over").lowered()])),
        CombatantEvent::GuestStunned { turns } => about(stun(*turns).lowered()),
        CombatantEvent::GuestDown { down } => about(t!(if *down { "down" } else { "event-fights-again" }).lowered()),
        CombatantEvent::TurnLost => about(t!("event-turn-lost")),
        CombatantEvent::TurnMissed => about(t!("event-turn-missed")),
        CombatantEvent::Hidden { hidden } => about(t!(if *hidden { "hidden" } else { "event-revealed" }).lowered()),
        CombatantEvent::Grouped { is_in } => about(t!(if *is_in { "event-grouped" } else { "event-ungrouped" })),
        CombatantEvent::OwnTurn { has } => about(t!(if *has { "takes-turns" } else { "takes-no-turn" }).lowered()),
        CombatantEvent::Expected { round } => about(t!("arrives-in", round = *round).lowered()),
        CombatantEvent::OnMap(what) => about(what.worded()),
        CombatantEvent::Moved { place } => {
            about(format!("→ {}", place.as_ref().map_or_else(|| t!("no-place").lowered(), Worded::worded)))
        }
    }
}

fn of_fight(event: &FightEvent) -> String {
    match event {
        FightEvent::FightPrepared { fight } => t!("event-prepared", fight = fight),
        FightEvent::FightRenamed { fight } => t!("event-renamed", fight = fight),
        FightEvent::FightEnded { fight } => t!("labelled", label = fight, what = t!("fight-over").lowered()),
        FightEvent::FightReopened { fight } => t!("event-reopened", fight = fight),
        FightEvent::Ambush { side } => side.map_or_else(|| t!("no-ambush"), |side| t!("side-ambushes", side = side)),
        FightEvent::RoundStarted { round } => t!("round", round = *round),
        FightEvent::RoundOver { round } => t!("round-over", round = *round),
        FightEvent::PlaceChanged { place, removed } => {
            t!(if *removed { "event-place-removed" } else { "event-place" }, place = place)
        }
        FightEvent::NotesChanged => t!("event-fight-notes"),
        FightEvent::Map(what) => what.worded(),
        FightEvent::FightRemoved { fight } => t!("event-removed", who = fight),
    }
}

/// A guest's stun, or that there is none.
pub fn stun(turns: u32) -> String {
    if turns == 0 { t!("no-stun") } else { t!("effect-stun", count = turns) }
}

/// Who threw a die: "typed" or "rolled by the app".
pub(super) fn source(throw: Throw) -> String {
    t!(if let Throw::Typed(_) = throw { "source-typed" } else { "source-rolled" })
}

fn hit(report: &Report) -> String {
    let target = report.impact.as_ref().map(|impact| &impact.target).or(report.guest.as_ref());
    let ends = report.rolled_attack.attacker.iter().chain(target).map(Worded::worded).collect::<Vec<_>>().join(" → ");
    let Some(impact) = &report.impact else {
        return list([ends, read_aloud(report)].into_iter().filter(|text| !text.is_empty()));
    };
    let critical =
        impact.suffered.as_ref().map(Worded::worded).or(report.rolled_attack.critical.as_ref().map(Worded::lowered));
    let facts = [
        Some(ends),
        Some(report.landing.name.lowered()),
        Some(harm(impact.harm).lowered()),
        critical,
        impact.trauma.as_ref().map(|trauma| trauma.lowered()),
        report.roll_result.as_ref().filter(|roll_result| roll_result.is_called).map(|_| t!("called").lowered()),
    ];
    list(facts.into_iter().flatten().chain(impact.after.is_down().then(|| t!("down").lowered())))
}

/// "2 wound damage", "critical hit points −5" or "No harm".
pub fn harm(harm: Harm) -> String {
    let kinds = [("wounds", harm.wounds), ("bruises", harm.bruises)].into_iter().filter(|(_, count)| *count > 0);
    let others = harm.others.iter().filter(|(_, points)| *points > 0);
    let others = others.map(|(pool, points)| format!("{} −{points}", pool.lowered()));
    let dealt = list(kinds.map(|(id, count)| t!(id, count = count)).chain(others));
    if dealt.is_empty() { t!("no-harm") } else { super::capital(&dealt) }
}

/// All that another device needs to resolve the blow.
pub fn read_aloud(Report { rolled_attack, landing, roll_result, .. }: &Report) -> String {
    let lasting = rolled_attack.critical.and_then(|event| super::game().lasting(event));
    let part = landing.name.lowered();
    let place = match landing.how {
        // The number serves a target whose body has another table.
        Landed::Typed(number) | Landed::Rolled(number) | Landed::OfAttackRoll(number) => {
            t!("tell-rolled", part = part, number = number)
        }
        Landed::Aimed { .. } => t!("tell-aimed", part = part),
        Landed::Picked => part,
    };
    let details = [
        roll_result.as_deref().and_then(checks::to_hit_aloud),
        Some(t!("tell-damage", damage = rolled_attack.damage)),
        Some(rolled_attack.manner.worded()),
        Some(super::traits(&rolled_attack.traits)),
        Some(place),
        (rolled_attack.roll == DamageRoll::Surprise).then(|| t!("surprise").lowered()),
        rolled_attack.critical.map(|critical| t!("tell-critical", event = critical.lowered())),
        rolled_attack
            .critical_details
            .turns
            .filter(|_| lasting == Some(Lasting::Stun))
            .map(|turns| t!("turns", count = turns)),
        rolled_attack
            .dice
            .as_ref()
            .filter(|_| lasting == Some(Lasting::StuckArrow))
            .map(|dice| t!("tell-dice", dice = dice)),
        rolled_attack.strength.map(|strength| t!("tell-strength", strength = strength)),
    ];
    let details = list(details.into_iter().flatten().filter(|detail| !detail.is_empty()));
    // The manner has named bare hands already.
    rolled_attack
        .weapon
        .iter()
        .filter(|weapon| **weapon != Name::stock("bare_hands"))
        .fold(details, |details, weapon| t!("tell-weapon", weapon = weapon, details = details))
}

/// "hit points 16 → 14", for each pool that changes.
pub fn pools_line(before: Pools, after: Pools) -> String {
    let changed = before.iter().filter(|(pool, left)| *left != after.get(*pool)).map(|(pool, left)| {
        format!("{} {left}\u{a0}→\u{a0}{}", super::short(pool.0.as_str()).lowered(), after.get(pool))
    });
    let line = changed.collect::<Vec<_>>().join(" · ");
    if line.is_empty() { format!("{} {}", Pool::HitPoints.lowered(), before.hit_points) } else { line }
}
