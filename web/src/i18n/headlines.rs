//! A step as a story tells it: a number, a headline and one quiet line. No name is ever bent into another case.

use super::events::{bleeding, harm, joiners};
use super::{Worded, capital, checks, event, list, pools_line, read_aloud, story};
use gambeson_rules::hit::{Harm, Pools, Step};
use gambeson_rules::play::{
    AttackRollResult, CombatantEvent, Event, FightEvent, Impact, Report, SheetEvent, Verdict, Witnessed,
};
use gambeson_rules::{Id, Mention};

/// What the number means.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Harm,
    Good,
}

#[derive(Debug, Default, PartialEq)]
pub struct Headline {
    pub title: String,
    pub number: String,
    pub tone: Tone,
    pub detail: String,
}

/// Past this many blows of a step, the rest are counted.
const MOST_BLOWS: usize = 6;

fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).map(|part| capital(&part)).collect::<Vec<String>>().join(". ")
}

fn blow(attacker: Option<&Mention>, target: &Mention, dealt: Harm, fells: bool, has_effect: bool) -> Headline {
    let is_wound = dealt.total() > dealt.bruises;
    let [by_someone, by_nobody] = match dealt.total() {
        _ if fells => ["story-fells", "story-falls"],
        _ if is_wound => ["story-wounds", "story-is-wounded"],
        1.. => ["story-bruises", "story-is-bruised"],
        0 if has_effect => ["story-strikes", "story-is-struck"],
        0 => ["story-withstands", "story-is-unharmed"],
    };
    Headline {
        title: attacker
            .map_or_else(|| t!(by_nobody, target = target), |who| t!(by_someone, who = who, target = target)),
        number: dealt.total().to_string(),
        tone: if is_wound || fells { Tone::Harm } else { Tone::Plain },
        detail: String::new(),
    }
}

fn landed(Report { rolled_attack, landing, .. }: &Report, impact: &Impact) -> Headline {
    let place = list(rolled_attack.weapon.iter().map(Worded::worded).chain([landing.name.lowered()]));
    let against = t!("against", damage = rolled_attack.damage, protection = impact.protection);
    let wear = impact.steps.iter().filter_map(|step| {
        let Step::Worn { layer, from, to } = *step else { return None };
        Some(format!("{} {from}\u{a0}→\u{a0}{to}", impact.layer_name(layer)?.worded()))
    });
    let effect = impact.suffered.as_ref().map(Worded::worded).or(rolled_attack.critical.map(|event| event.worded()));
    let facts =
        [format!("{place}: {against}")].into_iter().chain(effect).chain(impact.trauma.iter().map(Worded::worded));
    let fells = impact.after.is_down() && !impact.before.is_down();
    Headline {
        detail: sentences(facts.chain(wear)),
        ..blow(rolled_attack.attacker.as_ref(), &impact.target, impact.harm, fells, impact.suffered.is_some())
    }
}

fn witnessed(seen: &Witnessed) -> Headline {
    let place = list(seen.weapon.iter().map(Worded::worded).chain([seen.part.lowered()]));
    let facts = [Some(place), super::what_stopped(seen, false), seen.critical.map(|event| event.worded())];
    Headline {
        detail: sentences(facts.into_iter().flatten()),
        ..blow(seen.attacker.as_ref(), &seen.target, seen.harm, seen.down, seen.critical.is_some())
    }
}

/// Its target is on another device.
fn told(report: &Report) -> Headline {
    let title = match (&report.rolled_attack.attacker, &report.guest) {
        (Some(who), Some(target)) => t!("story-strikes", who = who, target = target),
        (Some(who), None) => t!("story-attacks", who = who),
        (None, Some(target)) => t!("story-is-struck", target = target),
        (None, None) => t!("attack"),
    };
    Headline {
        title,
        number: report.rolled_attack.damage.to_string(),
        detail: read_aloud(report),
        ..Headline::default()
    }
}

fn miss(who: &Mention, target: Option<&Mention>) -> Headline {
    let title = target
        .map_or_else(|| t!("story-misses", who = who), |target| t!("story-misses-them", who = who, target = target));
    Headline { title, ..Headline::default() }
}

fn missed(roll_result: &AttackRollResult) -> Headline {
    let fumble = (roll_result.verdict == Some(Verdict::Fumble)).then(|| t!("fumble"));
    let against = checks::total_against(roll_result).map(|against| t!("roll-against", against = against));
    let roll = list(roll_result.weapon.iter().map(Worded::worded).chain(against));
    Headline {
        detail: sentences([roll].into_iter().chain(fumble)),
        ..miss(&roll_result.attacker, roll_result.target.as_ref())
    }
}

fn of_blow(event: &Event) -> Option<Headline> {
    if let Some(report) = event.report() {
        Some(report.impact.as_ref().map_or_else(|| told(report), |impact| landed(report, impact)))
    } else if let Event::Witnessed(seen) = event {
        Some(witnessed(seen))
    } else if let Event::Sheet { who, what: SheetEvent::Missed } = event {
        Some(miss(who, None))
    } else {
        event.roll_result().map(missed)
    }
}

fn hurt(who: &Mention, dealt: Harm, [before, after]: [Pools; 2]) -> Headline {
    let detail = sentences([harm(dealt), pools_line(before, after)]);
    Headline { detail, ..blow(None, who, dealt, after.is_down() && !before.is_down(), false) }
}

/// Where the event has a number of its own.
fn of_other(event: &Event) -> Option<Headline> {
    if let Event::Sheet { who, what: SheetEvent::Hurt { harm, pools } } = event {
        Some(hurt(who, *harm, *pools))
    } else if let Event::Sheet { who, what: SheetEvent::Healed { pool, from, to } } = event {
        let detail = format!("{} {from}\u{a0}→\u{a0}{to}", pool.worded());
        Some(Headline {
            title: t!("story-heals", who = who),
            number: format!("+{}", to.saturating_sub(*from).max(0)),
            tone: Tone::Good,
            detail,
        })
    } else if let Event::Sheet { who, what: SheetEvent::CheckMade(report) } = event {
        let tone = if report.grade.succeeds() && report.event.is_none() { Tone::Good } else { Tone::Plain };
        let title = t!("labelled", label = who, what = checks::check_title(&report.rating.name, report.purpose));
        let number = if report.event.is_some() { report.result.to_string() } else { super::signed(report.margin) };
        Some(Headline { title, number, tone, detail: checks::check_outcome(report) })
    } else {
        None
    }
}

/// It says that something was changed and not what, or what the screen shows anyway.
pub fn is_routine(event: &Event) -> bool {
    use {CombatantEvent as Combatant, SheetEvent as Sheet};
    is_turn(event)
        || matches!(
            event,
            Event::Sheet {
                what: Sheet::Edited
                    | Sheet::NotesChanged
                    | Sheet::SecretChanged
                    | Sheet::PortraitChanged
                    | Sheet::ActionPointsSet { .. }
                    | Sheet::CheckAsked { of: None },
                ..
            } | Event::Combatant {
                what: Combatant::Reordered | Combatant::Marked { .. } | Combatant::Grouped { .. },
                ..
            } | Event::Fight(FightEvent::PlaceChanged { .. } | FightEvent::NotesChanged)
        )
}

/// The round's heading and the fight's list tell these.
fn is_turn(event: &Event) -> bool {
    matches!(
        event,
        Event::Combatant { what: CombatantEvent::TurnStarted, .. }
            | Event::Fight(FightEvent::RoundStarted { .. })
            | Event::Fight(FightEvent::RoundOver { .. })
    )
}

/// Who has joined, and everyone's initiative.
fn muster(events: &[Event]) -> Vec<Headline> {
    let joined = |event: &Event| {
        if let Event::Joined(who) = event { Some(joiners(who)) } else { None }
    };
    let ranked = |event: &Event| {
        if let Event::Combatant { who, what: CombatantEvent::Initiative { total, .. } } = event {
            Some(format!("{} ({total})", who.worded()))
        } else {
            None
        }
    };
    let lists = [
        ("story-joining", list(events.iter().filter_map(joined))),
        ("initiative", list(events.iter().filter_map(ranked))),
    ];
    let headline = |(id, who): (&str, String)| Headline {
        title: t!("labelled", label = t!(id), what = who),
        ..Headline::default()
    };
    lists.into_iter().filter(|(_, who)| !who.is_empty()).map(headline).collect()
}

/// What a step did to one character, in one headline however many blows it had.
pub fn headline_for(id: &Id, events: &[Event]) -> Option<Headline> {
    let blows = events.iter().filter_map(|event| Some((event.report()?, event.report()?.impact.as_ref()?)));
    let blows: Vec<_> = blows.filter(|(_, impact)| impact.target.is(id)).collect();
    match blows[..] {
        [] => {
            let is_shaken = |event: &Event| matches!(event.on_sheet(id), Some(SheetEvent::Shaken { .. }));
            let harm = events.iter().filter(|event| event.befalls(id) || is_shaken(event));
            headlines(&Vec::from_iter(harm.cloned())).into_iter().next()
        }
        [(report, impact)] => Some(landed(report, impact)),
        [(_, first), .., (_, last)] => {
            let dealt = blows.iter().fold(Harm::default(), |sum, (_, impact)| sum.plus(impact.harm));
            let detail = sentences([t!("blows", count = blows.len()), pools_line(first.before, last.after)]);
            Some(Headline {
                detail,
                ..blow(None, &last.target, dealt, last.after.is_down() && !first.before.is_down(), false)
            })
        }
    }
}

/// One for each blow of a step. A step of any other kind has few, and always one.
pub fn headlines(events: &[Event]) -> Vec<Headline> {
    let mut blows = events.iter().filter_map(of_blow);
    let mut all: Vec<Headline> = blows.by_ref().take(MOST_BLOWS).collect();
    if let Some(last) = all.last_mut() {
        let more = Some(blows.count()).filter(|&count| count > 0).map(|count| t!("and-more", count = count));
        last.detail = sentences([std::mem::take(&mut last.detail)].into_iter().chain(more));
        return all;
    }
    let is_told_apart = |event: &Event| {
        is_turn(event)
            || matches!(
                event,
                Event::Sheet { what: SheetEvent::Bled { .. }, .. }
                    | Event::Joined(_)
                    | Event::Combatant { what: CombatantEvent::Initiative { .. }, .. }
            )
    };
    let news: Vec<Event> = events.iter().filter(|event| !is_told_apart(event)).cloned().collect();
    if let [first, rest @ ..] = &news[..] {
        let headline = of_other(first).unwrap_or_else(|| Headline { title: event(first), ..Headline::default() });
        all.push(Headline { detail: sentences([headline.detail.clone(), story(rest)]), ..headline });
    }
    all.extend(bleeding(events).map(|(lost, detail)| Headline {
        title: t!("bleeding"),
        number: lost.to_string(),
        tone: Tone::Harm,
        detail,
    }));
    all.extend(muster(events));
    if all.is_empty() {
        all.push(Headline { title: story(events), ..Headline::default() });
    }
    all
}
