//! All that befalls one fighter but a blow's own arithmetic. Each change is made on a real sheet once, and remembered.

use super::cast::Terms;
use super::layout::Number;
use super::memory::Memo;
use super::needs::Reads;
use super::state::Arena;
use crate::dice::{Cup, Roll};
use crate::game::{CheckSpec, Grade, HouseRules, Relief};
use crate::sheet::{Character, Edit};
use crate::world::Action;
use std::rc::Rc;

/// A run rolls no more for one person at a time, so that rolls which call for each other end.
const MOST_ROLLS: usize = 20;

/// With someone's standing and points, it tells one change from any other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Change {
    /// The states that hold after a hit, and those that held before it.
    Struck {
        holding: u32,
        stood: u128,
    },
    Critical {
        row: u32,
        subject: u32,
    },
    /// With the number of the values that the effects read.
    Attacked(u32),
    Defended(u32),
    Worn {
        protecting: u128,
        shield: i32,
    },
    Drew(u32),
    FeltArrows,
    TurnBegan,
    TurnEnded {
        missed: bool,
    },
    RoundEnded,
    RoundBegan,
    StoodUp,
    PickedUp(u32),
    Rolled(i32),
    Saved {
        success: bool,
        critical: bool,
        fumble: bool,
    },
    Skipped,
    /// It turns on numbers that no change is remembered by.
    Reloaded,
}

struct Changed {
    status: u32,
    due: u32,
    points: Box<[(usize, i32)]>,
}

/// The first roll that is due.
struct Due {
    spec: CheckSpec,
    cup: Rc<Cup>,
    /// Of a save, with the place of its kind of check.
    check: Option<(usize, Terms)>,
    is_advisory: bool,
}

/// A standing, the rolls that are due, a part, and the points that matter.
type Occasion = (u32, u32, u32, u32);

#[derive(Default)]
pub(crate) struct Changes {
    known: Memo<(Occasion, Change), Changed>,
    dues: Memo<Occasion, Option<Rc<Due>>>,
    scratch: Vec<i32>,
}

impl Changes {
    pub fn size(&self) -> usize {
        2 * self.known.len() + 2 * self.dues.len()
    }
}

impl Arena {
    /// Whether a ruling that `reads` so, on this part, is remembered by the number at `place`.
    fn matters(&self, who: usize, place: usize, reads: Reads, part: Option<usize>) -> bool {
        let Number::Points(pool, on) = self.kind(who).layout.all[place] else { return false };
        reads.pools >> pool & 1 == 1 && (reads.whole_body || on.zip(part).is_none_or(|(on, part)| on == part))
    }

    fn occasion(&mut self, who: usize, reads: Reads, part: Option<usize>) -> Occasion {
        let person = &self.now.people[who];
        let plain = (person.standing, person.due, part.map_or(u32::MAX, |part| part as u32), u32::MAX);
        if reads == Reads::NOTHING {
            return plain;
        }
        let mut list = std::mem::take(&mut self.memory.changes.scratch);
        list.clear();
        let numbers = self.numbers_of(who);
        list.extend(
            (0..self.kind(who).layout.points)
                .filter(|place| self.matters(who, *place, reads, part))
                .map(|place| numbers[place]),
        );
        if self.needs.more_than_points {
            list.extend([numbers[numbers.len() - 1], part.is_some_and(|part| self.is_protected(who, part)).into()]);
        }
        let points = self.memory.standings.lists.number_of(&list);
        self.memory.changes.scratch = list;
        (plain.0, plain.1, plain.2, points)
    }

    /// Makes a change that is remembered. Gives what to remember it under, if it is not.
    pub fn recall(&mut self, who: usize, change: Change, reads: Reads, part: Option<usize>) -> Option<Occasion> {
        let occasion = self.occasion(who, reads, part);
        let Some(Changed { status, due, points }) = self.memory.changes.known.get(&(occasion, change)) else {
            return Some(occasion);
        };
        let person = &mut self.now.people[who];
        let (is_new, has_points) = (person.status != *status, !points.is_empty());
        (person.status, person.due) = (*status, *due);
        for &(place, value) in points {
            self.now.numbers[self.fighters[who].base + place] = value;
        }
        self.after_change(who, is_new, has_points);
        None
    }

    fn after_change(&mut self, who: usize, is_new: bool, has_points: bool) {
        self.course.has_due |= self.now.people[who].due != 0;
        self.course.is_stirred |= has_points;
        if is_new || has_points {
            self.refresh(who, is_new);
        }
    }

    /// Has `make` change their real sheet, unless it is known what comes of that.
    pub fn change(
        &mut self,
        who: usize,
        change: Change,
        reads: Reads,
        part: Option<usize>,
        make: &dyn Fn(&mut Character, &HouseRules),
    ) {
        let Some(occasion) = self.recall(who, change, reads, part) else { return };
        let (kind, was) = (self.write_sheet(who), self.now.people[who].status);
        let kind = &mut self.kinds[kind];
        make(&mut kind.sheet, &self.rules);
        let numbers = kind.layout.read(&kind.sheet, &self.rules);
        let differs = |(place, value): &(usize, i32)| self.numbers_of(who)[*place] != *value;
        let points: Box<[(usize, i32)]> = numbers.iter().copied().enumerate().filter(differs).collect();
        self.now.numbers[self.fighters[who].base..=self.fighters[who].spent].copy_from_slice(&numbers);
        self.take_status(who, None);
        let (person, has_points) = (self.now.people[who], !points.is_empty());
        if change != Change::Reloaded && points.iter().all(|(place, _)| self.matters(who, *place, reads, part)) {
            self.memory
                .changes
                .known
                .insert((occasion, change), Changed { status: person.status, due: person.due, points });
        }
        self.after_change(who, person.status != was, has_points);
    }

    /// As the game master would, by hand.
    pub fn edit(&mut self, who: usize, change: Change, reads: Reads, part: Option<usize>, edit: &dyn Fn() -> Edit) {
        self.change(who, change, reads.and(self.needs.on_edit), part, &|sheet, rules| _ = sheet.edit(&edit(), rules));
        self.note(|arena| Action::Edit(arena.id_of(who), edit()));
    }

    /// Everyone rolls the saves and the tables that their states have called for.
    pub fn roll_what_is_due(&mut self) {
        if !std::mem::take(&mut self.course.has_due) {
            return;
        }
        for who in 0..self.fighters.len() {
            for _ in 0..MOST_ROLLS {
                if self.now.people[who].due == 0 || !self.roll_next(who) {
                    break;
                }
                self.settle();
            }
        }
    }

    fn roll_next(&mut self, who: usize) -> bool {
        let (all, body) = (&self.memory.standings.dues[self.now.people[who].due], &self.kind(who).sheet.body);
        let shared = all[0].part.as_ref().filter(|part| all.iter().all(|due| due.part.as_ref() == Some(part)));
        let part = shared.and_then(|id| body.parts.iter().position(|part| part.id == *id));
        let reads = if self.standing(who).has_arrows { Reads::ALL } else { self.needs.on_roll };
        let occasion = self.occasion(who, reads, part);
        let due = self.memory.changes.dues.get(&occasion).cloned().unwrap_or_else(|| {
            let due = self.read_due(who);
            self.memory.changes.dues.insert(occasion, due.clone());
            due
        });
        let Some(due) = due else { return false };
        // What follows such a save is the players' to say, so it decides nothing here.
        if due.is_advisory {
            self.edit(who, Change::Skipped, reads, part, &|| Edit::Relieve(Relief::SkipRoll(due.spec.purpose.0)));
            return true;
        }
        let result = due.cup.result(&mut self.draws);
        let change = match due.check.filter(|_| !self.needs.save_roll) {
            Some((kind, terms)) => {
                let grade = terms.check(&self.rules.checks[kind]).alone(result).grade();
                Change::Saved {
                    success: grade.succeeds(),
                    critical: grade == Grade::Critical,
                    fumble: grade == Grade::Fumble,
                }
            }
            None => Change::Rolled(result),
        };
        self.edit(who, change, reads, part, &|| Edit::MakeCheck(due.spec.clone(), Roll::Total(result)));
        // Someone who is out for good may roll on for ever, and that leads nowhere.
        self.course.is_stirred |= self.fighters[who].camp.is_some();
        true
    }

    fn read_due(&mut self, who: usize) -> Option<Rc<Due>> {
        let kind = self.write_sheet(who);
        let (sheet, rules) = (&self.kinds[kind].sheet, &self.rules);
        let spec = sheet.due_checks(rules).into_iter().next()?;
        let save = rules.save(spec.purpose.0);
        let check = save.and_then(|_| sheet.check_on(&spec, rules).ok()).and_then(|(_, check)| {
            Some((rules.checks.iter().position(|kind| kind.id == check.kind.id)?, Terms::of(&check)))
        });
        let cup = self.memory.duels.cup(&sheet.dice_for(&spec, rules));
        Some(Rc::new(Due { cup, check, is_advisory: save.is_some_and(|save| save.advisory), spec }))
    }
}
