//! Harm that a player may have entered as well, while the two ends were apart.

use super::Master;
use super::steps::blows;
use crate::Key;
use crate::letter::Attempt;
use gambeson_rules::hit::Harm;
use gambeson_rules::play::{Action, Edit, Entry, Event, Record, Table};
use gambeson_rules::{Damage, Id, Lost, Name};
use serde::{Deserialize, Serialize};

/// For one seat. The oldest go first.
const KEPT: usize = 32;
/// What it counts against a likeness that the part is another, and that only one of the two was a blow.
const OTHER_PART: u32 = 4;
const OTHER_KIND: u32 = 2;

/// Harm to a seat's character that the seat did not deal itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Harmed {
    /// The first of the seat's views that shows it.
    pub(super) view: u32,
    pub(super) entry: u32,
    pub who: Id,
    pub harm: Harm,
    /// Its damage and its part, if it was a blow.
    pub blow: Option<(u32, Name)>,
    #[serde(default)]
    pub(super) is_undone: bool,
}

fn added(was: &Damage, now: &Damage) -> Harm {
    let harm = Harm::new(now.wounds.saturating_sub(was.wounds), now.bruises.saturating_sub(was.bruises));
    let more = |lost: &Lost| lost.points.saturating_sub(was.on(lost.pool, lost.part.as_ref()));
    now.lost.iter().fold(harm, |harm, lost| harm.with(lost.pool, more(lost)))
}

fn harms_in(entry: &Entry, who: &Id, view: u32) -> Vec<Harmed> {
    let harmed = |harm, blow| Harmed { view, entry: entry.number, who: who.clone(), harm, blow, is_undone: false };
    let hits = entry.change.events.iter().filter_map(Event::report).filter_map(|report| {
        let impact = report.impact.as_ref().filter(|impact| impact.target.is(who))?;
        Some(harmed(impact.harm, Some((report.rolled_attack.damage, report.landing.name.clone()))))
    });
    let by_hand = || {
        let touched = entry.change.records.iter().find(|touched| touched.id == *who)?;
        let damage = |record: &Option<Record>| Some(record.as_ref()?.sheet()?.damage.clone());
        Some(harmed(added(&damage(&touched.before)?, &damage(&touched.after)?), None)).filter(|it| it.harm.total() > 0)
    };
    let hits: Vec<Harmed> = hits.collect();
    if hits.is_empty() { Vec::from_iter(by_hand()) } else { hits }
}

impl Master {
    /// Notes the harm of the steps that are new, and whose they are.
    pub(super) fn note_entries(&mut self, table: &Table, by: Option<Key>) {
        let saved = &mut self.saved;
        let noted = saved.noted.replace(table.head()).unwrap_or(table.head());
        for entry in table.undoable().iter().filter(|entry| entry.number > noted) {
            saved.players_steps.extend(by.map(|_| entry.number));
            for seat_record in saved.seat_records.iter_mut().filter(|seat_record| Some(seat_record.key) != by) {
                let view = seat_record.mark.number + 1;
                seat_record.harms.extend(seat_record.characters.iter().flat_map(|who| harms_in(entry, who, view)));
                seat_record.harms.drain(..seat_record.harms.len().saturating_sub(KEPT));
            }
        }
        let oldest = table.undoable().first().map_or(0, |entry| entry.number);
        saved.players_steps.retain(|entry| *entry >= oldest);
        saved.retractions.retain(|entry| *entry >= oldest);
    }
}

/// The harms that a request did not know of.
struct Unknown(Vec<Harmed>);

impl Unknown {
    fn take_likeliest(&mut self, who: &Id, harm: Harm, blow: Option<(u32, &Name)>) -> Option<Harmed> {
        let distance = |other: &Harmed| {
            let of_blow = match (blow, &other.blow) {
                (Some((damage, part)), Some((its_damage, its_part))) => {
                    damage.abs_diff(*its_damage).saturating_add(if part == its_part { 0 } else { OTHER_PART })
                }
                (None, None) => 0,
                _ => OTHER_KIND,
            };
            harm.total().abs_diff(other.harm.total()).saturating_add(of_blow)
        };
        let theirs = self.0.iter().enumerate().filter(|(_, other)| other.who == *who);
        let (place, _) = theirs.min_by_key(|(_, other)| distance(other))?;
        Some(self.0.remove(place))
    }

    /// A typed total may be that of several blows. Gives the one, or the first few, that come nearest to it.
    fn take_adding_up_to(&mut self, who: &Id, harm: Harm) -> Vec<Harmed> {
        let theirs: Vec<Harmed> = self.0.iter().filter(|it| it.who == *who && it.harm.total() > 0).cloned().collect();
        let runs = theirs.chunks(1).chain((2..=theirs.len()).map(|count| &theirs[..count]));
        let twins = runs.min_by_key(|run| sum(run).total().abs_diff(harm.total())).unwrap_or_default().to_vec();
        self.0.retain(|other| !twins.contains(other));
        twins
    }
}

fn sum(harms: &[Harmed]) -> Harm {
    harms.iter().fold(Harm::default(), |sum, harmed| sum.plus(harmed.harm))
}

/// `now` without as much of `harm` as it adds to `was`. What one side put down as wounds, the other may have as bruises,
/// or spilt over.
fn without(was: &Damage, now: &Damage, mut harm: Harm) -> Damage {
    let mut now = now.clone();
    let mut spare = harm.total();
    let mut take = |points: &mut u32, floor: u32, most: u32| {
        let taken = points.saturating_sub(floor).min(most).min(spare);
        (*points, spare) = (*points - taken, spare - taken);
        taken
    };
    harm.wounds -= take(&mut now.wounds, was.wounds, harm.wounds);
    harm.bruises -= take(&mut now.bruises, was.bruises, harm.bruises);
    for is_spare in [false, true] {
        for Lost { pool, part, points } in &mut now.lost {
            take(points, was.on(*pool, part.as_ref()), if is_spare { u32::MAX } else { harm.on(*pool) });
        }
    }
    take(&mut now.bruises, was.bruises, u32::MAX);
    take(&mut now.wounds, was.wounds, u32::MAX);
    now.lost.retain(|lost| lost.points > 0);
    now
}

/// For each harm that an attempt enters as it was told, the one among `harms` that it is most like. Also gives what is
/// left of the action if each such pair is one blow.
pub(super) fn likeliest_twins(attempt: &Attempt, harms: &[Harmed]) -> (Vec<Harmed>, Option<Action>) {
    let mut unknown =
        Unknown(harms.iter().filter(|harmed| harmed.view > attempt.view && !harmed.is_undone).cloned().collect());
    let (mut twins, mut rest) = (Vec::new(), Vec::new());
    let mut previews = blows(&attempt.events);
    for part in attempt.action.parts() {
        match part {
            Action::Hit(strikes) => {
                let mut others = strikes.clone();
                others.retain(|strike| {
                    let report = previews.next().flatten().filter(|_| strike.attack.attacker.is_none());
                    let twin = report.and_then(|report| {
                        let blow = (report.rolled_attack.damage, &report.landing.name);
                        unknown.take_likeliest(strike.target.as_ref()?, report.impact.as_ref()?.harm, Some(blow))
                    });
                    twin.map(|twin| twins.push(twin)).is_none()
                });
                rest.extend((!others.is_empty()).then_some(Action::Hit(others)));
            }
            Action::Edit(who, Edit::Hurt(harm)) => match unknown.take_likeliest(who, *harm, None) {
                Some(twin) => twins.push(twin),
                None => rest.push(part.clone()),
            },
            Action::Edit(who, Edit::ReviseDamage { was, now }) if now.total() > was.total() => {
                let same = unknown.take_adding_up_to(who, added(was, now));
                let (was, now) = (was.clone(), without(was, now, sum(&same)));
                rest.extend((now != was).then(|| Action::Edit(who.clone(), Edit::ReviseDamage { was, now })));
                twins.extend(same);
            }
            other => rest.push(other.clone()),
        }
    }
    (twins, if rest.len() > 1 { Some(Action::Together(rest)) } else { rest.pop() })
}
