//! What happened, in a line.

use super::{Worded, effects, list};
use gambeson_rules::Pool;
use gambeson_rules::hit::{Critical, Harm, Pools};
use gambeson_rules::play::{DamageRoll, Event, Landed, Report, Throw};

/// A step's events in one line, cut short where there are many.
pub fn story(events: &[Event]) -> String {
    const TOLD: usize = 3;
    let mut last = String::new();
    // "Anna: a; Anna: b" names her once.
    let told = events.iter().take(TOLD).map(event).map(|line| match line.split_once(": ") {
        Some((who, rest)) if std::mem::replace(&mut last, who.to_owned()) == who => rest.to_owned(),
        Some(_) => line,
        None => {
            last.clear();
            line
        }
    });
    told.chain((events.len() > TOLD).then(|| t!("and-more", count = events.len() - TOLD)))
        .collect::<Vec<_>>()
        .join("; ")
}

pub fn event(event: &Event) -> String {
    let about = |who, what: String| t!("labelled", label = who, what = what);
    let costing = |what: String, [before, after]: &[Pools; 2]| list([what, pools_line(*before, *after)]);
    match event {
        Event::Added { who } => t!("event-added", who = who),
        Event::Removed { who } => t!("event-removed", who = who),
        Event::Edited { who } => t!("event-edited", who = who),
        Event::NotesChanged { who } => t!("event-notes", who = who),
        Event::DamageSet { who, .. } => t!("event-damage-set", who = who),
        Event::ActionPointsSet { who, left } => t!("event-action-points", who = who, left = *left),
        Event::GearAdded { who, gear } => t!("event-gear-added", who = who, gear = gear),
        Event::GearChanged { who, gear } => t!("event-gear-changed", who = who, gear = gear),
        Event::GearRemoved { who, gear } => t!("event-gear-removed", who = who, gear = gear),
        Event::CoverChanged { who, covers } if covers.is_empty() => t!("event-no-cover", who = who),
        Event::CoverChanged { who, covers } => {
            t!("event-cover", who = who, covers = list(covers.iter().map(Worded::lowered)))
        }
        Event::Healed { who, pool, from, to } => {
            t!("event-healed", who = who, pool = pool.lowered(), from = *from, to = *to)
        }
        Event::Rested { who } => t!("event-rested", who = who),
        Event::Repaired { who, gear: None, .. } => t!("event-repaired-all", who = who),
        Event::Repaired { who, gear: Some(gear), part } => {
            t!(
                "event-repaired",
                who = who,
                gear = list([gear.worded()].into_iter().chain(part.iter().map(Worded::lowered)))
            )
        }
        Event::Hit(report) => hit(report),
        Event::Missed { who } => about(who, t!("miss").lowered()),
        Event::Checked { who, attribute } => about(who, t!("check-of", attribute = attribute)),
        Event::ArrowPain { who, pools } => about(who, costing(t!("arrow-pain"), pools)),
        Event::Bled { who, points, pools, .. } => {
            about(who, costing(t!("effect-bleeding", points = *points).lowered(), pools))
        }
        Event::Hurt { who, harm: dealt, pools } => about(who, costing(harm(*dealt), pools)),
        Event::ArrowPulled { who, pull, damage, wounds, pools } => {
            let check = t!("pull-check", check = pull.check.number(), skill = pull.skill, source = source(pull.check));
            let failed = || {
                costing(t!("pull-failed", check = check, damage = *damage, harm = t!("wounds", count = *wounds)), pools)
            };
            about(who, if pull.succeeds() { t!("pull-clean", check = check) } else { failed() })
        }
        Event::Afflicted { who, suffered } => about(who, suffered.worded()),
        Event::Relieved { who, relief, subject } => about(who, effects::relief(relief, subject.as_ref())),
        Event::Recovered { who } => about(who, t!("event-recovered")),
        Event::ConditionEnded { who, text } => about(who, t!("effect-ended", what = text)),
        Event::GearGiven { who, gear, to } => format!("{} → {}: {}", who.worded(), to.worded(), gear.worded()),
        Event::TemplateMade { who } => t!("event-template", who = who),
        Event::FightPrepared { fight } => t!("event-prepared", fight = fight),
        Event::FightRenamed { fight } => t!("event-renamed", fight = fight),
        Event::FightEnded { fight } => about(fight, t!("fight-over").lowered()),
        Event::FightReopened { fight } => t!("event-reopened", fight = fight),
        Event::Joined { who, count: 1 } => t!("event-joined", who = who),
        Event::Joined { who, count } => t!("event-joined", who = format!("{} × {count}", who.worded())),
        Event::Left { who } => t!("event-left", who = who),
        Event::ChangedSide { who, side } => about(who, side.lowered()),
        Event::Initiative { who, total, dice } => {
            let source = source(dice.map_or(Throw::Typed(*total), Throw::Rolled));
            about(who, format!("{} {total} ({source})", t!("initiative").lowered()))
        }
        Event::Reordered { who } => t!("event-reordered", who = who),
        Event::Ambush { side } => side.map_or_else(|| t!("no-ambush"), |side| t!("side-ambushes", side = side)),
        Event::Noticed { who, noticed } => about(who, t!(if *noticed { "has-noticed" } else { "unaware" }).lowered()),
        Event::RoundStarted { round } => t!("round", round = *round),
        Event::TurnStarted { who } => t!("event-turn", who = who),
        Event::PassedOver { who, down } => {
            about(who, t!(if *down { "event-passed-down" } else { "event-passed-stunned" }))
        }
        Event::RoundEnded { who } => about(who, t!("event-round-ended")),
        Event::Corrected { was, removed } => {
            t!(if *removed { "event-struck" } else { "event-corrected" }, was = story(was))
        }
        Event::Imported { added, replaced, removed } => {
            t!("event-imported", added = *added, replaced = *replaced, removed = *removed)
        }
        Event::Shaken { who, trauma } => about(who, trauma.lowered()),
        Event::BodyChanged { who, body } => about(who, t!("labelled", label = t!("body").lowered(), what = body)),
        Event::CatalogueChanged { count } => t!("event-catalogue", count = *count),
        Event::RulesChanged => t!("event-rules"),
        _ => t!("unknown"),
    }
}

/// Who threw a die: "typed" or "rolled by the app".
pub(super) fn source(throw: Throw) -> String {
    t!(if let Throw::Typed(_) = throw { "source-typed" } else { "source-rolled" })
}

fn hit(report: &Report) -> String {
    let target = report.impact.as_ref().map(|impact| &impact.target).or(report.guest.as_ref());
    let ends = report.swing.attacker.iter().chain(target).map(Worded::worded).collect::<Vec<_>>().join(" → ");
    let Some(impact) = &report.impact else {
        return list([ends, read_aloud(report)].into_iter().filter(|text| !text.is_empty()));
    };
    let critical = impact.suffered.as_ref().map(Worded::worded).or(report.swing.critical.as_ref().map(Worded::lowered));
    let facts = [
        Some(ends),
        Some(report.landing.name.lowered()),
        Some(harm(impact.harm).lowered()),
        critical,
        impact.trauma.map(|trauma| trauma.lowered()),
    ];
    list(facts.into_iter().flatten().chain(impact.after.is_down().then(|| t!("down").lowered())))
}

/// "2 wounds", "1 bruise" or "No harm".
pub fn harm(harm: Harm) -> String {
    let kinds = [("wounds", harm.wounds), ("bruises", harm.bruises), ("vital-damage", harm.vital)];
    let dealt = list(kinds.into_iter().filter(|(_, count)| *count > 0).map(|(id, count)| t!(id, count = count)));
    if dealt.is_empty() { t!("no-harm") } else { dealt }
}

/// All that another device needs to resolve the blow.
pub fn read_aloud(Report { swing, landing, .. }: &Report) -> String {
    let part = landing.name.lowered();
    let place = match landing.how {
        // The number serves a target whose body has another table.
        Landed::Typed(number) | Landed::Rolled(number) => t!("tell-rolled", part = part, number = number),
        Landed::Aimed { .. } => t!("tell-aimed", part = part),
        _ => part,
    };
    let details = [
        Some(t!("tell-damage", damage = swing.damage)),
        Some(swing.manner.worded()),
        Some(place),
        (swing.roll == DamageRoll::Surprise).then(|| t!("surprise").lowered()),
        swing.critical.map(|critical| t!("tell-critical", event = critical.lowered())),
        swing
            .particulars
            .turns
            .filter(|_| swing.critical == Some(Critical::Stun))
            .map(|turns| t!("turns", count = turns)),
        swing
            .dice
            .as_ref()
            .filter(|_| swing.critical == Some(Critical::StuckArrow))
            .map(|dice| t!("tell-dice", dice = dice)),
        swing.strength.map(|strength| t!("tell-strength", strength = strength)),
    ];
    let details = list(details.into_iter().flatten());
    swing.weapon.iter().fold(details, |details, weapon| t!("tell-weapon", weapon = weapon, details = details))
}

/// "hit points 16 → 14", for each pool that changes.
pub fn pools_line(before: Pools, after: Pools) -> String {
    let changed = [("hit-points", Pool::HitPoints), ("critical-short", Pool::Critical)]
        .into_iter()
        .filter(|(_, pool)| before.get(*pool) != after.get(*pool))
        .map(|(id, pool)| format!("{} {}\u{a0}→\u{a0}{}", t!(id).lowered(), before.get(pool), after.get(pool)));
    let line = changed.collect::<Vec<_>>().join(" · ");
    if line.is_empty() { format!("{} {}", Pool::HitPoints.lowered(), before.hit_points) } else { line }
}
