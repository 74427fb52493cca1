//! Trying a game's lines on one blow, to show what each of them does.

use super::{Armor, Blow, Harm, Pools, Said, Step, Target, resolve};
use crate::basics::Key;
use crate::game::{Game, GameError, HitStages, HouseRules, Line};

/// A list of lines of [`HitStages`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Blow,
    Layer,
    Harm,
    Wear,
    After,
}

impl Stage {
    const ALL: [Self; 5] = [Self::Blow, Self::Layer, Self::Harm, Self::Wear, Self::After];

    fn name(self) -> &'static str {
        ["blow", "layer", "harm", "wear", "after"][self as usize]
    }

    fn mark(self, line: usize) -> Key {
        Key::new(&format!("{}_{line}", self.name()))
    }
}

impl HitStages {
    pub fn lines_mut(&mut self, stage: Stage) -> &mut Vec<Line> {
        match stage {
            Stage::Blow => &mut self.blow,
            Stage::Layer => &mut self.layer,
            Stage::Harm => &mut self.harm,
            Stage::Wear => &mut self.wear,
            Stage::After => &mut self.after,
        }
    }
}

impl GameError {
    /// Whether it lies in this line, counted from 0.
    pub fn is_at(&self, stage: Stage, line: usize) -> bool {
        self.path.starts_with(&format!("hit.{}[{line}]", stage.name()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub protection: u32,
    pub harm: Harm,
    lines: Vec<Said>,
}

impl Trial {
    /// `None` where the line did not run, or changed nothing.
    pub fn said(&self, stage: Stage, line: usize) -> Option<&Said> {
        self.lines.iter().find(|said| said.say == stage.mark(line))
    }
}

impl Game {
    /// `blow` on someone with 20 points in each pool, who wears `armor` on the part at this place of the usual body.
    pub fn try_out(&self, blow: &Blow, armor: Option<Armor>, part: usize) -> Result<Trial, GameError> {
        let mut game = self.clone();
        for stage in Stage::ALL {
            game.hit.lines_mut(stage).iter_mut().enumerate().for_each(|(place, line)| line.say = stage.mark(place));
        }
        // A fault is told as the game has it, and not as the marks do.
        let rules = HouseRules::new(self).and_then(|_| HouseRules::new(&game))?;
        let mut pools = Pools::default();
        rules.pools.iter().for_each(|kind| pools.set(kind.id, 20));
        let mut target = Target::new(pools);
        target.armor.extend(armor);
        rules.bodies[0].parts.get(part).into_iter().for_each(|part| target.set_part(part));
        let outcome = resolve(&rules, blow, &target);
        let lines = outcome.steps.into_iter().flat_map(|step| match step {
            Step::Line(said) => vec![said],
            Step::Counts { value, counts, by, .. } => {
                let change = Some([value as i32, counts as i32]);
                by.into_iter().map(|say| Said { say, change, values: Default::default() }).collect()
            }
            Step::Unused { .. } | Step::Layered { .. } | Step::Worn { .. } | Step::Scuffed { .. } => Vec::new(),
        });
        Ok(Trial { protection: outcome.protection, harm: outcome.harm, lines: lines.collect() })
    }
}
