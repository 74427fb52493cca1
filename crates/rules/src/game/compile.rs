//! Checking a whole game, and compiling each of its formulas.

use super::{
    At, AttackRules, Bearer, Body, CheckKind, Compiled, Effect, EventTable, Game, GameError, GameFault, HitProgram,
    Input, Line, Pool, Script, Setting, Skill, SkillOrAttribute, Stays, Traits, scope, vocabulary,
};
use crate::basics::{Id, Key, ValidationError, distinct, limits, listable, numbers, require, text};
use crate::dice::Formula;
use crate::script::{Compiler, FormulaError, Program, Range, Register, Vocabulary};
use borsh::{BorshDeserialize, BorshSerialize};
use std::rc::Rc;

type Checked<T = ()> = Result<T, GameError>;

/// What the lines of [`Game::in_play`] can set besides the attributes, in the order of their registers.
#[derive(Clone, Copy)]
pub(crate) enum InPlay {
    Checks,
    Attack,
    Defence,
    Initiative,
    TieBreak,
    Movement,
    Immobile,
}

impl InPlay {
    const NAMES: [&str; 7] = ["checks", "attack", "defence", "initiative", "tie_break", "movement", "immobile"];
    /// The attributes follow, in the game's order.
    pub const ATTRIBUTES: Register = Self::NAMES.len() as Register;
}

/// What the lines of [`AttackRules::after_roll`] can set, in the order of their registers.
#[derive(Clone, Copy)]
pub(crate) enum AfterRoll {
    Hits,
    Margin,
    Location,
}

impl AfterRoll {
    const NAMES: [&str; 3] = ["hits", "margin", "location"];
    /// The traits of a blow follow, in the game's order.
    pub const TRAITS: Register = Self::NAMES.len() as Register;
}

/// The stages that are lists of lines.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Programs {
    pub hit: HitProgram,
    pub in_play: Program<Input>,
    pub after_roll: Program<Input>,
}

pub(super) fn reads_in(scopes: u16) -> impl Fn(&Input) -> bool {
    move |input| input.scopes & scopes != 0
}

/// As the next stage.
pub(super) fn compile_lines(compiler: &mut Compiler<Input>, lines: &[Line], path: &str) -> Checked {
    listable(lines.len()).at(path)?;
    compiler.begin_stage();
    lines.iter().enumerate().try_for_each(|(place, line)| {
        let path = format!("{path}[{place}]");
        compiler.line(line.say, &line.when, &line.set, &path).at(&path)
    })
}

pub(super) fn refuse_unread(compiler: &Compiler<Input>, but: &[String]) -> Checked {
    compiler.unread(but).map_or(Ok(()), |(path, error)| Err(error).at(&path))
}

/// Each item with its path, once the list's ids are known to be sound.
fn listed<'a, T>(list: &'a mut [T], path: &str, id: fn(&T) -> Key) -> Checked<Vec<(String, &'a mut T)>> {
    listable(list.len()).at(path)?;
    let ids: Vec<Key> = list.iter().map(id).collect();
    let with_path = |(place, item)| {
        let path = format!("{path}[{place}]");
        let id: Key = ids[place];
        (!id.is_empty()).then_some(()).ok_or(GameFault::Missing).at(&format!("{path}.id"))?;
        require(!ids[..place].contains(&id), ValidationError::RepeatedId(id.id())).at(&path).map(|()| (path, item))
    };
    list.iter_mut().enumerate().map(with_path).collect()
}

fn known<'a>(id: &str, ids: impl Iterator<Item = &'a str> + Clone, path: &str) -> Checked {
    if ids.clone().any(|other| other == id) { Ok(()) } else { Err(FormulaError::unknown(id, ids)).at(path) }
}

fn holds(condition: bool, fault: GameFault, path: &str) -> Checked {
    condition.then_some(()).ok_or(fault).at(path)
}

fn in_order(mut keys: impl Iterator<Item = i32>, path: &str) -> Checked {
    let mut last = None;
    keys.try_for_each(|key| holds(last.replace(key) < Some(key), GameFault::Overlap(key), path))
}

/// A game's names, and the game as it was given.
pub(super) struct Checker<'a> {
    game: &'a Game,
    names: Vocabulary<Input>,
}

impl Game {
    /// A copy whose formulas are compiled, with the programs of its stages.
    pub(super) fn compiled(&self) -> Checked<(Self, Programs)> {
        self.check_lists()?;
        let checker = Checker::new(self)?;
        let mut game = self.clone();
        checker.sheets(&mut game)?;
        checker.pools(&mut game)?;
        checker.states(&mut game)?;
        checker.attack(&mut game.attack)?;
        checker.samples()?;
        for (path, kind) in listed(&mut game.checks, "checks", |kind| kind.id)? {
            checker.check_kind(kind, &path)?;
        }
        let in_play = self.attributes.iter().map(|attribute| attribute.id.to_string());
        let in_play = InPlay::NAMES.map(str::to_owned).into_iter().chain(in_play);
        let of_blow = self.traits.iter().filter(|kind| kind.of == Bearer::Blow).map(|kind| format!("blow.{}", kind.id));
        let after_roll = AfterRoll::NAMES.map(str::to_owned).into_iter().chain(of_blow);
        let programs = Programs {
            hit: HitProgram::of(self, &checker.names)?,
            in_play: checker.stage(&self.in_play, in_play, scope::IN_PLAY, "in_play")?,
            after_roll: checker.stage(&self.attack.after_roll, after_roll, scope::ATTACK, "attack.after_roll")?,
        };
        Ok((game, programs))
    }

    /// Formulas of plain arithmetic are spared this elsewhere, since campaigns have had any such from the start.
    pub(crate) fn refuse_division_by_zero(&self) -> Checked {
        let checker = Checker::new(self)?;
        self.derived.iter().enumerate().try_for_each(|(place, value)| {
            checker.script(&mut value.formula.clone(), scope::DERIVED, &format!("derived[{place}]"), "formula")
        })
    }

    /// All that needs no formula.
    fn check_lists(&self) -> Checked {
        let lacking = [
            ("id", self.id.is_empty()),
            ("bodies", self.bodies.is_empty()),
            ("checks", self.checks.is_empty()),
            ("damage_types", self.damage_types.is_empty()),
        ];
        lacking.into_iter().try_for_each(|(path, is_lacking)| holds(!is_lacking, GameFault::Missing, path))?;
        let attack = &self.attack;
        let lengths = [
            ("derived", self.derived.len()),
            ("options", self.options.len()),
            ("tables", self.tables.len()),
            ("traits", self.traits.len()),
            ("states", self.states.len()),
            ("bodies", self.bodies.len()),
            ("covers", self.covers.len()),
            ("damage_types", self.damage_types.len()),
            ("materials", self.materials.len()),
            ("changed", self.changed.len()),
            ("attack.ways", attack.ways.len()),
            ("attack.bands", attack.bands.len()),
            ("attack.defences", attack.defences.len()),
        ];
        lengths.into_iter().try_for_each(|(path, length)| listable(length).at(path))?;
        require(self.pools.len() <= limits::POOLS, ValidationError::TooMany(limits::POOLS)).at("pools")?;
        numbers(&self.attribute_range).at("attribute_range")?;
        numbers(&[self.held_person]).at("held_person")?;
        self.map.validate().at("map")?;
        distinct(&self.attributes.iter().map(|attribute| attribute.id.clone()).collect::<Vec<Id>>())
            .at("attributes")?;
        self.attributes.iter().try_for_each(|one| one.id.validate().and(one.name.validate())).at("attributes")?;
        Skill::validate_all(&self.skills).at("skills")?;
        self.covers.iter().try_for_each(|cover| cover.name.validate().and(numbers(&[cover.value]))).at("covers")?;
        self.bodies.iter().enumerate().try_for_each(|(place, body)| check_body(body, &format!("bodies[{place}]")))?;
        for (place, option) in self.options.iter().enumerate() {
            let fits = match (option.usual, option.value()) {
                (Setting::Switch(_), Setting::Switch(_)) => true,
                (Setting::Number(_), Setting::Number(number)) => number.unsigned_abs() <= limits::VALUE,
                (Setting::Choice(usual), Setting::Choice(chosen)) => {
                    option.choices.contains(&usual) && option.choices.contains(&chosen)
                }
                _ => false,
            };
            holds(fits && option.choices.len() <= limits::LIST, GameFault::BadSetting, &format!("options[{place}]"))?;
        }
        for (place, table) in self.tables.iter().enumerate() {
            let path = format!("tables[{place}].rows");
            listable(table.rows.len()).at(&path).and(in_order(table.rows.iter().map(|(from, _)| *from), &path))?;
        }
        let words = &self.words;
        let mut texts =
            [&words.names, &words.short, &words.lines, &words.terms].into_iter().flat_map(|kind| kind.iter());
        texts.try_for_each(|(_, all)| all.iter().try_for_each(|(_, one)| text(one, limits::GAME_WORDS))).at("words")
    }
}

fn check_body(body: &Body, path: &str) -> Checked {
    let checked = body.validate();
    let survey = body.survey().filter(|_| checked == Err(ValidationError::Numbers));
    let fault = survey.and_then(|survey| {
        survey
            .gaps
            .first()
            .map(|gap| GameFault::Gap(*gap))
            .or(survey.overlaps.first().map(|twice| GameFault::Overlap(*twice)))
    });
    fault.map_or(checked.at(path), |fault| Err(fault).at(path))
}

impl<'a> Checker<'a> {
    /// Pairs of rolls, times the length of the lines that run for each.
    const OPPOSED_WORK: usize = 250_000_000;

    fn new(game: &'a Game) -> Checked<Self> {
        let names = vocabulary(game).map_err(|name| ValidationError::RepeatedId(name.as_str().into())).at("")?;
        Ok(Self { game, names })
    }

    fn script(&self, script: &mut Script, scopes: u16, path: &str, field: &str) -> Checked {
        script.program = Compiled::default();
        if !script.is_empty() {
            let allows = reads_in(scopes);
            let mut compiler = Compiler::new(&self.names, &allows);
            compiler.begin_stage();
            compiler.register().and_then(|to| compiler.formula(&script.text, to)).at(&format!("{path}.{field}"))?;
            script.program = Compiled(Some(Rc::new(compiler.finish())));
        }
        Ok(())
    }

    fn scripts<const N: usize>(&self, scripts: [(&mut Script, &str); N], scopes: u16, path: &str) -> Checked {
        scripts.into_iter().try_for_each(|(script, field)| self.script(script, scopes, path, field))
    }

    fn stage(
        &self,
        lines: &[Line],
        variables: impl Iterator<Item = String>,
        scopes: u16,
        path: &str,
    ) -> Checked<Program<Input>> {
        let allows = reads_in(scopes);
        let mut compiler = Compiler::new(&self.names, &allows);
        for name in variables {
            let register = compiler.register().at(path)?;
            compiler.declare(&name, register, Range::ANY, true);
        }
        compile_lines(&mut compiler, lines, path)?;
        refuse_unread(&compiler, &[]).map(|()| compiler.finish())
    }

    fn check_kind(&self, kind: &mut CheckKind, path: &str) -> Checked {
        kind.validate().at(path)?;
        // The odds run these lines for each pair of two rolls, so long ones allow only small dice.
        let attack = &self.game.attack;
        let lines = kind.against.iter().chain(&attack.after_roll).map(|line| line.when.len() + line.set.len());
        let length: usize = lines.chain(attack.ways.iter().map(|way| way.hits.text.len())).sum();
        let most = (Self::OPPOSED_WORK / length.max(1)).isqrt();
        let results = kind.dice.listable_chances().map_or(0, |chances| chances.len());
        require(results <= most, ValidationError::TooMany(most)).at(&format!("{path}.dice"))?;
        self.script(&mut kind.when, 0, path, "when")?;
        let mut compiler = Compiler::new(&self.names, &|_| false);
        (0..2 * CheckKind::DEFENDER).try_for_each(|_| compiler.register().map(drop)).at(path)?;
        CheckKind::NAMES
            .into_iter()
            .zip(0..)
            .for_each(|(name, register)| compiler.declare(name, register, Range::ANY, true));
        compile_lines(&mut compiler, &kind.alone, &format!("{path}.alone"))?;
        for (name, register) in CheckKind::NAMES.into_iter().zip(CheckKind::DEFENDER..) {
            compiler.declare(&format!("defender.{name}"), register, Range::ANY, false);
        }
        compile_lines(&mut compiler, &kind.against, &format!("{path}.against"))?;
        refuse_unread(&compiler, &[])?;

        kind.program = Compiled(Some(Rc::new(compiler.finish())));
        Ok(())
    }

    fn traits(&self, traits: &Traits, bearers: &[Bearer], path: &str) -> Checked {
        traits.validate().at(path)?;
        let kinds = self.game.traits.iter().filter(|kind| bearers.contains(&kind.of));
        traits.iter().try_for_each(|(id, _)| known(id.as_str(), kinds.clone().map(|kind| kind.id.as_str()), path))
    }

    fn sheets(&self, game: &mut Game) -> Checked {
        self.script(&mut game.rating, scope::RATING, "", "rating")?;
        listed(&mut game.traits, "traits", |kind| kind.id)?;
        listed(&mut game.damage_types, "damage_types", |kind| kind.0)?;
        for (path, material) in listed(&mut game.materials, "materials", |material| material.id.0)? {
            self.traits(&material.traits, &[Bearer::Piece, Bearer::Material], &path)?;
        }
        for (place, body) in game.bodies.iter().enumerate() {
            body.parts
                .iter()
                .try_for_each(|part| self.traits(&part.traits, &[Bearer::Part], &format!("bodies[{place}]")))?;
        }
        for (path, value) in listed(&mut game.derived, "derived", |value| value.id.0)? {
            listable(value.dice.len()).at(&path).and(in_order(value.dice.iter().map(|(from, _)| *from), &path))?;
            value.plain = Compiled(Formula::of_game(&value.formula.text, &self.game.attributes).map(Rc::new));
            if value.plain.0.is_none() {
                self.script(&mut value.formula, scope::DERIVED, &path, "formula")?;
            }
        }
        Ok(())
    }

    fn pools(&self, game: &mut Game) -> Checked {
        let all = &self.game.pools;
        let first = all.first().filter(|first| first.id == Pool::HitPoints && first.when.is_empty() && !first.optional);
        holds(first.is_some(), GameFault::FirstPool, "pools")?;
        let next = |id: Option<Pool>| all.iter().find(|pool| Some(pool.id) == id);
        for (path, pool) in listed(&mut game.pools, "pools", |pool| pool.id.0)? {
            holds(!pool.most.is_empty(), GameFault::Missing, &format!("{path}.most"))?;
            self.scripts(
                [(&mut pool.most, "most"), (&mut pool.when, "when"), (&mut pool.rest, "rest")],
                scope::POOL,
                &path,
            )?;
            numbers(&[pool.boxes]).at(&path)?;
            let path = format!("{path}.spills_into");
            pool.spills_into
                .iter()
                .try_for_each(|id| known(id.0.as_str(), all.iter().map(|pool| pool.id.0.as_str()), &path))?;
            let mut chain = std::iter::successors(next(pool.spills_into), |pool| next(pool.spills_into));
            holds(chain.nth(all.len()).is_none(), GameFault::SpillCycle, &path)?;
            holds(
                pool.by_part || next(pool.spills_into).is_none_or(|into| !into.by_part),
                GameFault::SpillIntoParts,
                &path,
            )?;
        }
        Ok(())
    }

    fn effects(&self, effects: &mut [Effect], scopes: u16, path: &str, field: &str) -> Checked {
        let game = self.game;
        listable(effects.len()).at(path)?;
        for (place, effect) in effects.iter_mut().enumerate() {
            let path = format!("{path}.{field}[{place}]");
            let states: Vec<Key> =
                [effect.start, effect.add, effect.end].into_iter().filter(|id| !id.is_empty()).collect();
            let others = [effect.leaves.is_some(), effect.lose.is_some(), !effect.roll.is_empty()];
            holds(states.len() + others.iter().filter(|does| **does).count() == 1, GameFault::NotOneEffect, &path)?;
            let staying = game.states.iter().filter(|state| state.stays != Stays::No).map(|state| state.id.as_str());
            states.iter().try_for_each(|id| known(id.as_str(), staying.clone(), &path))?;
            effect
                .lose
                .iter()
                .try_for_each(|id| known(id.0.as_str(), game.pools.iter().map(|pool| pool.id.0.as_str()), &path))?;
            let rolled =
                game.saves.iter().map(|save| save.id.as_str()).chain(game.events.iter().map(|table| table.id.as_str()));
            if !effect.roll.is_empty() {
                known(effect.roll.as_str(), rolled, &path)?;
            }
            self.scripts(
                [(&mut effect.when, "when"), (&mut effect.amount, "amount"), (&mut effect.turns, "turns")],
                scopes,
                &path,
            )?;
        }
        Ok(())
    }

    fn states(&self, game: &mut Game) -> Checked {
        for (path, state) in listed(&mut game.states, "states", |state| state.id)? {
            // One that needs the hit is compiled with it, where any other fault is found too.
            if state.stays != Stays::No || self.script(&mut state.when, scope::STATE, &path, "when").is_err() {
                state.when.program = Compiled::default();
            }
            self.script(&mut state.ends, scope::EFFECT, &path, "ends")?;
            self.effects(&mut state.effects, scope::EFFECT, &path, "effects")?;
            self.effects(&mut state.each_turn, scope::EFFECT, &path, "each_turn")?;
        }
        let all = self.game;
        for (path, save) in listed(&mut game.saves, "saves", |save| save.id)? {
            match &save.tests {
                Some(SkillOrAttribute::Attribute(id)) => {
                    known(id.as_str(), all.attributes.iter().map(|one| one.id.as_str()), &path)?
                }
                Some(SkillOrAttribute::Skill(id)) => {
                    known(id.as_str(), all.skills.iter().map(|one| one.id.as_str()), &path)?
                }
                Some(SkillOrAttribute::Defence(_)) | None => Err(GameFault::Missing).at(&format!("{path}.tests"))?,
            }
            if !save.check.is_empty() {
                known(save.check.as_str(), all.checks.iter().map(|kind| kind.id.as_str()), &path)?;
            }
            let scripts = [
                (&mut save.rating, "rating"),
                (&mut save.modifier, "modifier"),
                (&mut save.difficulty, "difficulty"),
                (&mut save.when, "when"),
            ];
            self.scripts(scripts, scope::EFFECT, &path)?;
            self.effects(&mut save.success, scope::EFFECT, &path, "success")?;
            self.effects(&mut save.failure, scope::EFFECT, &path, "failure")?;
        }
        listed(&mut game.events, "events", |table| table.id)?
            .into_iter()
            .try_for_each(|(path, table)| self.events(table, &path))
    }

    fn events(&self, table: &mut EventTable, path: &str) -> Checked {
        for (path, row) in listed(&mut table.rows, &format!("{path}.rows"), |row| row.id.0)? {
            listable(row.faces as usize).and(numbers(&row.rolls.map(i32::unsigned_abs))).at(&path)?;
            self.traits(&row.traits, &[Bearer::Blow, Bearer::Weapon], &path)?;
            self.script(&mut row.barred, scope::EFFECT, &path, "barred")?;
            self.effects(&mut row.effects, scope::EFFECT, &path, "effects")?;
        }
        let too_many = ValidationError::TooMany(limits::SIDES as usize);
        require(table.faces().nth(limits::SIDES as usize).is_none(), too_many.clone()).at(path)?;
        let Some(dice) = table.dice.as_ref().filter(|_| !table.rows.is_empty()) else { return Ok(()) };
        dice.listable_chances().ok_or(too_many).at(path)?.into_iter().try_for_each(|(result, _)| {
            let rows = table.rows.iter().filter(|row| (row.rolls[0]..=row.rolls[1]).contains(&result)).count();
            holds(rows == 1, if rows == 0 { GameFault::Gap(result) } else { GameFault::Overlap(result) }, path)
        })
    }

    fn attack(&self, attack: &mut AttackRules) -> Checked {
        let of_blow = [Bearer::Blow, Bearer::Weapon];
        let scripts =
            [(&mut attack.defended, "defended"), (&mut attack.passive, "passive"), (&mut attack.barred, "barred")];
        self.scripts(scripts, scope::ATTACK, "attack")?;
        if !attack.critical_events.is_empty() {
            known(
                attack.critical_events.as_str(),
                self.game.events.iter().map(|table| table.id.as_str()),
                "attack.critical_events",
            )?;
        }
        for (path, band) in listed(&mut attack.bands, "attack.bands", |band| band.id)? {
            let scripts = [
                (&mut band.up_to, "up_to"),
                (&mut band.when, "when"),
                (&mut band.modifier, "modifier"),
                (&mut band.difficulty, "difficulty"),
            ];
            self.scripts(scripts, scope::ATTACK, &path).and(self.traits(&band.traits, &of_blow, &path))?;
        }
        for (path, way) in listed(&mut attack.ways, "attack.ways", |way| way.id)? {
            let scripts = [
                (&mut way.when, "when"),
                (&mut way.modifier, "modifier"),
                (&mut way.shots, "shots"),
                (&mut way.hits, "hits"),
            ];
            self.scripts(scripts, scope::ATTACK, &path).and(self.traits(&way.traits, &of_blow, &path))?;
        }
        for (path, defence) in listed(&mut attack.defences, "attack.defences", |defence| defence.id)? {
            self.scripts([(&mut defence.when, "when"), (&mut defence.rating, "rating")], scope::ATTACK, &path)?;
        }
        self.effects(&mut attack.on_attack, scope::ATTACK, "attack", "on_attack")?;
        self.effects(&mut attack.on_defence, scope::ATTACK, "attack", "on_defence")
    }

    /// A sample may name a skill, a part or a body that the group has since removed.
    fn samples(&self) -> Checked {
        let (game, samples) = (self.game, &self.game.samples);
        let lengths = [
            samples.pieces.len(),
            samples.shields.len(),
            samples.weapons.len(),
            samples.characters.len(),
            samples.fight.len(),
        ];
        lengths.into_iter().try_for_each(listable).at("samples")?;
        for (place, piece) in samples.pieces.iter().enumerate() {
            let path = format!("samples.pieces[{place}]");
            piece
                .id
                .validate()
                .and(numbers(&[piece.value, piece.encumbrance]))
                .and(distinct(&piece.parts))
                .at(&path)?;
            self.traits(&piece.traits, &[Bearer::Piece], &path)?;
            if !game.materials.is_empty() || !piece.material.0.is_empty() {
                known(piece.material.0.as_str(), game.materials.iter().map(|material| material.id.0.as_str()), &path)?;
            }
        }
        for (place, weapon) in samples.weapons.iter().enumerate() {
            let path = format!("samples.weapons[{place}]");
            weapon.id.validate().and(require(!weapon.modes.is_empty(), ValidationError::Empty)).at(&path)?;
            for mode in &weapon.modes {
                self.traits(&mode.traits, &[Bearer::Weapon], &path)?;
                known(mode.damage_type.0.as_str(), game.damage_types.iter().map(|kind| kind.0.as_str()), &path)?;
            }
        }
        let gear = samples
            .pieces
            .iter()
            .chain(&samples.shields)
            .map(|one| one.id.as_str())
            .chain(samples.weapons.iter().map(|one| one.id.as_str()));
        for (place, character) in samples.characters.iter().enumerate() {
            let path = format!("samples.characters[{place}]");
            numbers(&character.attributes).at(&path).and(self.traits(
                &character.traits,
                &[Bearer::Character],
                &path,
            ))?;
            character.gear.iter().try_for_each(|id| known(id.as_str(), gear.clone(), &path))?;
        }
        let characters = samples.characters.iter().map(|character| character.id.as_str());
        samples.fight.iter().try_for_each(|one| known(one.character.as_str(), characters.clone(), "samples.fight"))
    }
}
