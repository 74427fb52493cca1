//! What the runs come to.

use crate::arena::{Arena, End};
use crate::basics::{Id, limits};
use crate::fight::Side;

/// How one fighter fares. Each is a chance, but for `harm`.
#[derive(Clone, Debug, PartialEq)]
pub struct Fate {
    pub who: Id,
    pub side: Side,
    /// They end down, or knocked out.
    pub down: f64,
    /// They end with an injury that they did not bring. `None` in a game that has no such thing.
    pub maimed: Option<f64>,
    pub killed: Option<f64>,
    /// The points that they take from others in a run.
    pub harm: f64,
}

/// The end of one round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// How many of the party, and of the foes, still stand.
    pub standing: [f64; 2],
    /// That the party, and that the foes, have won by then.
    pub won: [f64; 2],
}

/// Why no run was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stalemate {
    CannotHurt,
    /// Nobody gets to attack.
    CannotReach,
}

/// A word for a chance that the party wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    Easy,
    /// It is won, at a price.
    Costly,
    Hard,
    Deadly,
    Hopeless,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    pub runs: u32,
    /// Of the party, and of the foes. What is left over is undecided.
    pub wins: [f64; 2],
    /// The widest 95% half-width of the chances to win and to go down.
    pub margin: f64,
    /// The last counts whole, and so does one that is under way.
    pub mean_rounds: f64,
    /// Four runs in five take from so many rounds to so many.
    pub usual_rounds: [u32; 2],
    /// In the fight's order.
    pub fates: Vec<Fate>,
    /// How many of the party, and of the foes, stand at the start.
    pub standing: [usize; 2],
    /// From the one that is under way, until all but a fiftieth of the runs are over.
    pub rounds: Vec<Round>,
    pub attacks: u64,
    /// The share of their points that the party loses.
    pub toll: f64,
    pub stalemate: Option<Stalemate>,
}

/// Wilson's, which is not 0 where a thing has never been seen to happen.
fn half_width(chance: f64, runs: u32) -> f64 {
    let (runs, z) = (f64::from(runs), 1.96);
    z * (chance * (1.0 - chance) / runs + z * z / (4.0 * runs * runs)).sqrt() / (1.0 + z * z / runs)
}

impl Outlook {
    /// The 95% half-width of the party's chance.
    pub fn margin_of_winning(&self) -> f64 {
        half_width(self.wins[0], self.runs)
    }

    pub fn undecided(&self) -> f64 {
        (1.0 - self.wins[0] - self.wins[1]).max(0.0)
    }

    /// A fight that is all but surely won is easy only if nobody is likely to fall in it.
    pub fn danger(&self) -> Danger {
        let fallen: f64 = self.fates.iter().filter(|fate| fate.side == Side::Party).map(|fate| fate.down).sum();
        match self.wins[1] {
            ..0.03 if fallen < 0.25 => Danger::Easy,
            ..0.15 => Danger::Costly,
            ..0.4 => Danger::Hard,
            ..0.9 => Danger::Deadly,
            _ => Danger::Hopeless,
        }
    }

    /// The foe who takes the most from the party.
    pub fn worst_foe(&self) -> Option<&Fate> {
        let foes = self.fates.iter().filter(|fate| fate.side == Side::Foes && fate.harm > 0.0);
        foes.max_by(|one, other| one.harm.total_cmp(&other.harm))
    }
}

#[derive(Clone, Copy, Default)]
struct Ending {
    count: u32,
    /// The first run that has ended so.
    first: u32,
}

/// Sums over the runs. Its size is that of the fight, however many there are.
#[derive(Default)]
pub(super) struct Tally {
    pub runs: u32,
    attacks: u64,
    /// By the rounds that it took: won by the party, by the foes, and by neither.
    endings: Vec<[Ending; 3]>,
    /// By round, those who stood at its end in runs that went on, and in runs that ended with it.
    standing: Vec<[[u64; 2]; 2]>,
    /// By fighter: down, maimed, killed, the harm that they dealt, and the points that they lost.
    fates: Vec<[u64; 5]>,
    /// Out of reach, and in it.
    stalemates: [u32; 2],
}

impl Tally {
    /// `times` runs that have ended as the arena now is.
    pub fn add(&mut self, arena: &Arena, (end, rounds): (End, u32), times: u32) {
        let (rounds, weight) = (rounds as usize, u64::from(times));
        self.endings.resize(limits::ROUNDS as usize + 1, Default::default());
        self.standing.resize(limits::ROUNDS as usize + 1, Default::default());
        self.fates.resize(arena.fighters.len(), Default::default());
        let ending = &mut self.endings[rounds][if let End::Won(camp) = end { camp } else { 2 }];
        *ending =
            Ending { count: ending.count + times, first: if ending.count == 0 { self.runs } else { ending.first } };
        if let End::Stalemate { is_in_reach } = end {
            self.stalemates[usize::from(is_in_reach)] += times;
        }
        let went_on = &arena.course.standing[..arena.course.standing.len().min(rounds - 1)];
        for camp in 0..2 {
            went_on
                .iter()
                .enumerate()
                .for_each(|(round, standing)| self.standing[round][0][camp] += weight * standing[camp] as u64);
            self.standing[went_on.len()][1][camp] += weight * arena.now.standing[camp] as u64;
        }
        for (who, sums) in self.fates.iter_mut().enumerate() {
            let (standing, brought) =
                (arena.standing(who), &arena.memory.standings.all[arena.start.people[who].standing as usize]);
            let lost = points_left(arena, who, &arena.start.numbers).saturating_sub(points_left(
                arena,
                who,
                &arena.now.numbers,
            ));
            let counts = [
                standing.is_out.into(),
                (standing.injuries > brought.injuries).into(),
                standing.is_killed.into(),
                arena.course.dealt[who],
                lost,
            ];
            sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += weight * u64::from(count));
        }
        self.attacks += arena.course.attacks;
        self.runs += times;
    }

    /// The fewest rounds by which this share of the runs with these endings is over.
    fn rounds_for(&self, share: f64, endings: std::ops::Range<usize>) -> usize {
        let counts =
            || self.endings.iter().map(|all| all[endings.clone()].iter().map(|ending| ending.count).sum::<u32>());
        let (wanted, mut sum) = (share * f64::from(counts().sum::<u32>()), 0);
        counts()
            .position(|count| {
                sum += count;
                sum > 0 && f64::from(sum) >= wanted
            })
            .unwrap_or(0)
    }

    fn count(&self, ending: usize) -> u32 {
        self.endings.iter().map(|all| all[ending].count).sum()
    }

    /// One with the commonest end, after the middle number of rounds for that end.
    pub fn typical_run(&self) -> Option<u32> {
        let ending = (0..3).rev().max_by_key(|ending| self.count(*ending))?;
        Some(self.endings.get(self.rounds_for(0.5, ending..ending + 1))?[ending].first)
    }

    pub fn outlook(&self, arena: &Arena) -> Outlook {
        let (share, rules) = (|sum: u64| sum as f64 / f64::from(self.runs.max(1)), &arena.rules);
        let wins = [0, 1].map(|camp| share(self.count(camp).into()));
        let (maims, kills) = (rules.can_bring_about(|state| state.maims()), rules.can_bring_about(|state| state.kills));
        let playing =
            || arena.fighters.iter().zip(&self.fates).enumerate().filter(|(_, (fighter, _))| fighter.camp.is_some());
        let fates: Vec<Fate> = playing()
            .map(|(_, (fighter, &[down, maimed, killed, harm, _]))| Fate {
                who: fighter.id.clone(),
                side: fighter.side,
                down: share(down),
                maimed: maims.then(|| share(maimed)),
                killed: kills.then(|| share(killed)),
                harm: share(harm),
            })
            .collect();
        let party = || playing().filter(|(_, (fighter, _))| fighter.side == Side::Party);
        let points: u32 = party().map(|(who, _)| points_left(arena, who, &arena.start.numbers)).sum();
        let (mut rounds, mut ended, mut won) = (Vec::new(), [0; 2], [0; 2]);
        for (round, [went_on, ending]) in self.standing.iter().enumerate().take(self.rounds_for(0.98, 0..3)) {
            (0..2).for_each(|camp| {
                (ended[camp], won[camp]) =
                    (ended[camp] + ending[camp], won[camp] + u64::from(self.endings[round + 1][camp].count))
            });
            rounds.push(Round { standing: [0, 1].map(|camp| share(went_on[camp] + ended[camp])), won: won.map(share) });
        }
        let all_rounds = self
            .endings
            .iter()
            .zip(0..)
            .map(|(all, rounds)| rounds * all.iter().map(|it| u64::from(it.count)).sum::<u64>());
        let chances = wins.into_iter().chain(fates.iter().map(|fate| fate.down));
        Outlook {
            runs: self.runs,
            wins,
            margin: chances.map(|chance| half_width(chance, self.runs.max(1))).fold(0.0, f64::max),
            mean_rounds: share(all_rounds.sum()),
            usual_rounds: [0.1, 0.9].map(|share| self.rounds_for(share, 0..3) as u32),
            standing: arena.start.standing,
            rounds,
            attacks: self.attacks,
            toll: share(party().map(|(_, (_, sums))| sums[4]).sum()) / f64::from(points.max(1)),
            stalemate: (self.runs > 0 && self.stalemates[0] + self.stalemates[1] == self.runs).then_some(
                if self.stalemates[1] > self.stalemates[0] { Stalemate::CannotHurt } else { Stalemate::CannotReach },
            ),
            fates,
        }
    }
}

fn points_left(arena: &Arena, who: usize, numbers: &[i32]) -> u32 {
    numbers[arena.fighters[who].base..][..arena.kind(who).layout.points]
        .iter()
        .map(|left| left.max(&0).unsigned_abs())
        .sum()
}
