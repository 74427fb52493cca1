//! The stages of a hit, compiled into one program.

use super::compile::{compile_lines, reads_in, refuse_unread};
use super::{At, Game, GameError, Input, Pool, scope};
use crate::basics::limits::POOLS;
use crate::script::{Compiler, Program, Range, Register, Vocabulary};
use borsh::{BorshDeserialize, BorshSerialize};

/// The stages, in the order in which they are compiled.
pub(crate) mod stage {
    pub const BLOW: usize = 0;
    pub const LAYER: usize = 1;
    pub const ALL_PIECES_COUNT: usize = 2;
    pub const STACK: usize = 3;
    pub const HARM: usize = 4;
    pub const WEAR: usize = 5;
    /// With the states.
    pub const AFTER: usize = 6;
}

/// The names that the resolver fills in and reads back.
pub(crate) mod register {
    use super::{POOLS, Register};

    pub const DAMAGE: Register = 0;
    pub const PROTECTION: Register = 1;
    pub const COVER: Register = 2;
    pub const THROUGH: Register = 3;
    pub const BRUISES: Register = 4;
    pub const VALUE: Register = 5;
    pub const IGNORED: Register = 6;
    pub const LOSS: Register = 7;
    pub const SCUFFED: Register = 8;
    pub const USED: Register = 9;
    pub const OUTERMOST: Register = 10;
    pub const LOW: Register = 11;
    pub const HIGH: Register = 12;
    pub const AMONG_PIECES: Register = 13;
    /// Of a stage that is one formula.
    pub const RESULT: Register = 14;
    pub const TAKEN: Register = 15;
    /// One for each pool from here. The first is the wounds.
    pub const HARM: Register = 16;
    /// One for each pool from here.
    pub const LEFT: Register = HARM + POOLS as Register;
    pub const COUNT: Register = LEFT + POOLS as Register;
}

/// A state that a hit can bring about.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct StateRegisters {
    /// Among the game's.
    pub place: u32,
    pub holds: Register,
    pub amount: Option<Register>,
}

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct HitProgram {
    pub program: Program<Input>,
    pub states: Vec<StateRegisters>,
}

impl HitProgram {
    pub(super) fn of(game: &Game, vocabulary: &Vocabulary<Input>) -> Result<Self, GameError> {
        use register::*;
        let [of_blow, of_layer, of_harm, of_wear] =
            [0, scope::LAYER, scope::WORN, scope::LAYER | scope::WORN].map(|more| reads_in(scope::HIT | more));
        let hit = &game.hit;
        let mut compiler = Compiler::new(vocabulary, &of_blow);
        (0..COUNT).try_for_each(|_| compiler.register().map(drop)).at("hit")?;
        compiler.declare("damage", DAMAGE, Range::COUNT, true);
        compile_lines(&mut compiler, &hit.blow, "hit.blow")?;
        compiler.seal();
        // The resolver holds it to 0 or more.
        compiler.declare("damage", DAMAGE, Range::COUNT, false);

        let lasting = compiler.variables();
        compiler.allows = &of_layer;
        compiler.declare("value", VALUE, Range::COUNT, true);
        compiler.declare("ignored", IGNORED, Range::MARK, true);
        compile_lines(&mut compiler, &hit.layer, "hit.layer")?;
        close(&mut compiler, &lasting)?;

        compiler.allows = &of_blow;
        formula_stage(&mut compiler, &hit.all_pieces_count, "true", "hit.all_pieces_count")?;
        compiler.declare("low", LOW, Range(1, i32::MAX), false);
        compiler.declare("high", HIGH, Range(1, i32::MAX), false);
        compiler.declare("among_pieces", AMONG_PIECES, Range::MARK, false);
        formula_stage(&mut compiler, &hit.stack, "high + low", "hit.stack")?;
        close(&mut compiler, &lasting)?;

        compiler.allows = &of_harm;
        compiler.declare("damage", DAMAGE, Range::COUNT, true);
        compiler.declare("protection", PROTECTION, Range::COUNT, true);
        compiler.declare("cover", COVER, Range::COUNT, true);
        compiler.declare("through", THROUGH, Range::MARK, true);
        declare_harm(&mut compiler, game, true);
        compile_lines(&mut compiler, &hit.harm, "hit.harm")?;
        compiler.seal();
        // The players may have adjusted it.
        declare_harm(&mut compiler, game, false);

        let lasting = compiler.variables();
        compiler.allows = &of_wear;
        compiler.declare("value", VALUE, Range::COUNT, false);
        compiler.declare("layer.used", USED, Range::MARK, false);
        compiler.declare("layer.outermost_piece", OUTERMOST, Range::MARK, false);
        compiler.declare("loss", LOSS, Range::COUNT, true);
        compiler.declare("scuffed", SCUFFED, Range::MARK, true);
        compile_lines(&mut compiler, &hit.wear, "hit.wear")?;
        close(&mut compiler, &lasting)?;

        compiler.allows = &of_harm;
        let states = states(&mut compiler, game)?;
        refuse_unread(&compiler, &[])?;
        Ok(Self { program: compiler.finish(), states })
    }
}

/// Ends the names that are not `lasting`.
fn close(compiler: &mut Compiler<Input>, lasting: &[String]) -> Result<(), GameError> {
    refuse_unread(compiler, lasting)?;
    compiler.forget(|name| lasting.iter().all(|kept| kept != name));
    Ok(())
}

fn formula_stage(compiler: &mut Compiler<Input>, text: &str, usual: &str, path: &str) -> Result<(), GameError> {
    compiler.begin_stage();
    compiler.formula(if text.trim().is_empty() { usual } else { text }, register::RESULT).map(drop).at(path)
}

fn declare_harm(compiler: &mut Compiler<Input>, game: &Game, can_be_set: bool) {
    compiler.declare("bruises", register::BRUISES, Range::COUNT, can_be_set);
    for (pool, register) in game.pools.iter().zip(register::HARM..) {
        let name = if pool.id == Pool::HitPoints { "wounds".to_owned() } else { format!("harm.{}", pool.id.0) };
        compiler.declare(&name, register, Range::COUNT, can_be_set);
    }
}

fn states(compiler: &mut Compiler<Input>, game: &Game) -> Result<Vec<StateRegisters>, GameError> {
    compiler.declare("taken", register::TAKEN, Range::COUNT, false);
    for (pool, register) in game.pools.iter().zip(register::LEFT..) {
        compiler.declare(&pool.id.left_in_formulas(), register, Range::ANY, false);
    }
    compile_lines(compiler, &game.hit.after, "hit.after")?;
    let mut states = Vec::new();
    for (state, place) in game.states.iter().zip(0..).filter(|(state, _)| !state.when.is_empty()) {
        let mut compile = |text: &str, field: &str| {
            compiler
                .register()
                .and_then(|to| Ok((to, compiler.formula(text, to)?)))
                .at(&format!("states[{place}].{field}"))
        };
        let (holds, constant) = compile(&state.when.text, "when")?;
        let amount = (!state.amount.is_empty()).then(|| compile(&state.amount.text, "amount")).transpose()?;
        states.extend((constant != Some(0)).then_some(StateRegisters {
            place,
            holds,
            amount: amount.map(|(to, _)| to),
        }));
    }
    Ok(states)
}
