//! An attack against a defence: its terms, and what each fall of the dice comes to.

use super::{AttackOutcome, AttackerSide, DefenderSide, Swing, ToHit};
use crate::basics::limits;
use crate::game::{
    AfterRoll, AttackRoll, Band, Bearer, Check, InPlay, Input, Owner, Rolled, SkillOrAttribute, Traits, What,
};
use crate::game::{HouseRules, Way};
use crate::script::{Frame, Register};
use crate::sheet::Character;

pub(crate) struct Exchange<'a> {
    pub swing: Swing<'a>,
    /// With how they stand in play. `None` where they are on another device.
    target: Option<(&'a Character, Frame)>,
    pub side: AttackerSide,
    /// `None` where no defence plays a part, or it is on another device.
    pub guard: Option<DefenderSide>,
    pub is_defended: bool,
    band: Option<(&'a Band, Option<u32>)>,
    /// Before any defence.
    difficulty: i32,
}

/// How the dice fell.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Fall {
    pub own: Rolled,
    pub defender: Option<Rolled>,
    pub hit_roll: i32,
}

impl Fall {
    pub fn value(&self, fact: &str) -> Option<i32> {
        let (rolled, name) = match fact.strip_prefix("defender.") {
            Some("rolled") => return Some(self.defender.is_some().into()),
            Some(name) => (self.defender.unwrap_or_default(), name),
            None => (self.own, fact),
        };
        Some(match name {
            "roll" => rolled.roll,
            "margin" => rolled.margin,
            "success" => rolled.success.into(),
            "critical" => rolled.critical.into(),
            "fumble" => rolled.fumble.into(),
            "hit_roll" => self.hit_roll,
            _ => return None,
        })
    }
}

fn within_limits(number: i32) -> i32 {
    number.clamp(-(limits::VALUE as i32), limits::VALUE as i32)
}

impl<'a> Exchange<'a> {
    /// `aim` is the penalty of the part that is aimed at. `None` unless the attacker has a sheet.
    pub fn new(
        swing: Swing<'a>,
        target: Option<&'a Character>,
        is_unaware: bool,
        aim: u32,
        to_hit: &ToHit,
    ) -> Option<Self> {
        let (rules, reader) = (swing.rules, swing.reader()?);
        let band = swing.band(to_hit.band);
        let (for_range, at_range) = band.map_or((0, None), |(band, _)| swing.terms_of(band));
        let side = AttackerSide {
            rating: reader.attack_rating(swing.mode.and_then(|mode| mode.skill.as_ref())),
            aim,
            range: -within_limits(for_range),
            modifier: to_hit.modifier,
            condition: reader.get(InPlay::Checks) + reader.get(InPlay::Attack),
            behind: 0,
            way: None,
            roll: None,
        };
        let difficulty =
            to_hit.difficulty.map(|given| given as i32).or(at_range).unwrap_or(rules.check().of(0).difficulty);
        let target = target.map(|target| (target, target.in_play(rules)));
        let mut exchange = Self { swing, target, side, guard: None, is_defended: false, band, difficulty };
        let values = |input: &Input| exchange.value(input, &Fall::default());
        let way = exchange.swing.way.map(|way| (way.id, within_limits(way.modifier.value(&values).unwrap_or(0))));
        (exchange.is_defended, exchange.side.way) = (rules.attack.defended.allows(&values), way);
        exchange.guard = exchange.defend(to_hit.defence.as_ref(), is_unaware).filter(|_| exchange.is_defended);
        Some(exchange)
    }

    /// With `chosen`, or else their usual defence.
    fn defend(&self, chosen: Option<&SkillOrAttribute>, is_unaware: bool) -> Option<DefenderSide> {
        let (rules, (target, in_play)) = (self.swing.rules, self.target.as_ref()?);
        let reader = target.reader(rules).playing(in_play);
        let open = reader.defences(self.swing.manner.delivery);
        let is_open = |chosen: &&SkillOrAttribute| {
            open.contains(chosen)
                || (!matches!(chosen, SkillOrAttribute::Defence(_)) && reader.rating(chosen).is_some())
        };
        let tested = chosen.filter(is_open).or(open.first()).filter(|_| !is_unaware && !target.is_out(rules));
        let with = if let Some(SkillOrAttribute::Defence(id)) = tested { Some(*id) } else { None };
        let declines =
            rules.attack.defences.iter().any(|defence| Some(defence.id) == with && defence.rating.is_empty());
        let rating = tested.filter(|_| !declines).and_then(|tested| reader.rating(tested));
        Some(DefenderSide {
            modifier: if rating.is_some() { reader.get(InPlay::Defence) } else { 0 },
            rating,
            with,
            roll: None,
        })
    }

    pub fn value(&self, input: &Input, fall: &Fall) -> i32 {
        let rules = self.swing.rules;
        let guard = self.guard.as_ref();
        match (input.owner, &input.what, input.fact()) {
            (Owner::Held, ..) => self.target.as_ref().map_or(0, |(sheet, in_play)| {
                sheet.reader(rules).playing(in_play).as_defender(input, self.swing.manner.delivery)
            }),
            (Owner::Occasion, What::Chosen(id), _)
                if self.band.is_some_and(|(band, _)| band.id == *id)
                    || guard.is_some_and(|guard| guard.with == Some(*id)) =>
            {
                1
            }
            (Owner::Occasion, _, "yards") => self.band.and_then(|(_, yards)| yards).unwrap_or(0) as i32,
            (Owner::Occasion, _, "difficulty") => self.difficulty,
            (Owner::Occasion, _, "defence") => guard.map_or(0, DefenderSide::bonus),
            (Owner::Occasion, _, "aimed") => (self.side.aim > 0).into(),
            (Owner::Occasion, _, "defences_roll") => (rules.attack.roll == AttackRoll::Rolled).into(),
            (Owner::Occasion, _, fact) if let Some(value) = fall.value(fact) => value,
            _ => self.swing.value(input),
        }
    }

    pub fn check(&self) -> Check<'a> {
        let rules = self.swing.rules;
        let guard = self.guard.as_ref().filter(|guard| guard.is_rolled(rules));
        let passive =
            || rules.attack.passive.value(&|input| self.value(input, &Fall::default())).filter(|_| guard.is_none());
        Check {
            modifier: self.side.all_modifiers(),
            difficulty: passive().unwrap_or(self.difficulty),
            defence: guard.and_then(|guard| Some((guard.rating.as_ref()?.total(), guard.modifier))),
            ..rules.check().of(self.side.rating.total())
        }
    }

    /// For [`Exchange::follow`].
    pub fn frame(&self) -> Frame {
        self.swing.rules.programs().after_roll.frame(&|input| self.value(input, &Fall::default()))
    }

    pub fn band(&self) -> Option<&'a Band> {
        self.band.map(|(band, _)| band)
    }

    /// See [`Sequel::follow`].
    pub fn follow(&self, frame: &mut Frame, fall: &Fall, tells: bool) -> AttackOutcome {
        let Swing { rules, way, shots, ref blow, .. } = self.swing;
        let (of_band, values) =
            (self.band().map(|band| &band.traits), &|input: &Input, fall: &Fall| self.value(input, fall));
        Sequel { rules, way, shots, of_band, of_blow: &blow.traits, values }.follow(frame, fall, tells)
    }

    /// That it hits at all. `None` where that turns on a defence that is on another device.
    pub fn chance(&self) -> Option<f64> {
        (self.guard.is_some() || !self.is_defended).then_some(())?;
        if self.swing.most_hits() == 1
            && !self.swing.rules.attack.after_roll.iter().any(|line| line.set.starts_with("hits"))
        {
            return Some(self.check().odds()?.success);
        }
        let (mut frame, mut sum) = (self.frame(), 0.0);
        self.check().outcomes(&mut |own, defender, chance| {
            sum += if self.follow(&mut frame, &Fall { own, defender, hit_roll: 1 }, false).hits > 0 {
                chance
            } else {
                0.0
            };
        })?;
        Some(sum.min(1.0))
    }
}

/// What follows an attack roll, as far as it turns on no sheet.
pub(crate) struct Sequel<'a> {
    pub rules: &'a HouseRules,
    pub way: Option<&'a Way>,
    pub shots: u32,
    pub of_band: Option<&'a Traits>,
    pub of_blow: &'a Traits,
    pub values: &'a dyn Fn(&Input, &Fall) -> i32,
}

impl Sequel<'_> {
    /// Runs the lines that follow the roll, and if it `tells`, keeps what they say.
    pub fn follow(&self, frame: &mut Frame, fall: &Fall, tells: bool) -> AttackOutcome {
        let rules = self.rules;
        let program = &rules.programs().after_roll;
        for (input, register) in program.inputs.iter().filter(|(input, _)| input.owner == Owner::Occasion) {
            fall.value(input.fact()).into_iter().for_each(|value| frame[*register] = value);
        }
        let hits = || self.way.and_then(|way| way.hits.value(&|input| (self.values)(input, fall))).unwrap_or(1);
        frame[AfterRoll::Hits as Register] = if fall.own.success { hits() } else { 0 };
        frame[AfterRoll::Margin as Register] = fall.own.margin;
        frame[AfterRoll::Location as Register] = 0;
        let mut outcome =
            AttackOutcome { traits: self.of_band.cloned().unwrap_or_default(), ..AttackOutcome::default() };
        let given = |id, traits: &Traits| {
            Some(traits.number(id)).filter(|number| *number != 0).unwrap_or(self.of_blow.number(id))
        };
        let of_blow = || rules.traits_of(Bearer::Blow).zip(AfterRoll::TRAITS..);
        of_blow().for_each(|(kind, register)| frame[register] = given(kind.id, &outcome.traits));
        match tells {
            true => program.run_watched(0, frame, &mut |op, frame| {
                outcome.lines.extend(program.said(op, frame).map(|(_, said)| said))
            }),
            false => program.run(0, frame),
        }
        of_blow().for_each(|(kind, register)| outcome.traits.set(kind.id, within_limits(frame[register])));
        outcome.traits.set(Traits::MARGIN, within_limits(frame[AfterRoll::Margin as Register]).max(0));
        outcome.traits.retain(|id| rules.hit_reads(*id));
        outcome.hits = frame[AfterRoll::Hits as Register].clamp(0, self.shots as i32) as u32;
        outcome.location = u32::try_from(frame[AfterRoll::Location as Register]).ok().filter(|number| *number > 0);
        outcome
    }
}
