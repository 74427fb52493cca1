//! Four maps of our own, made of whichever kinds of cover a game has.

use super::sample_fight;
use crate::basics::{Id, Name};
use crate::fight::{FightAction, MapAction, Side};
use crate::game::{CoverKind, HouseRules, Refusal};
use crate::map::height::{CHEST, FULL, LOW};
use crate::map::{Hex, Map, MapEdit, Point, Shape, Terrain};
use crate::world::{Action, World};
use std::rc::Rc;

/// What something on a map is made of, in any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stuff {
    Stone,
    Planks,
    Door,
    Furniture,
    Boulder,
    Tree,
    SmallTree,
    Car,
}

impl Stuff {
    /// The first of the game's kinds of cover that is like it, or else its strongest or its weakest.
    pub fn kind(self, rules: &HouseRules) -> CoverKind {
        let (names, is_strong): (&[&str], bool) = match self {
            Self::Stone => (&["stone_wall", "brick_wall"], true),
            Self::Planks => (&["plank_wall", "office_wall"], false),
            Self::Door => (&["wooden_door"], false),
            Self::Furniture => (&["furniture"], false),
            Self::Boulder => (&["boulder", "stone_wall", "concrete_wall"], true),
            Self::Tree => (&["large_tree", "log_wall", "concrete_wall"], true),
            Self::SmallTree => (&["small_tree", "log_wall", "concrete_wall"], false),
            Self::Car => (&["car_door", "iron_door"], true),
        };
        let kinds = rules.covers.iter();
        let like = names.iter().find_map(|name| kinds.clone().find(|kind| kind.name == Name::stock(name)));
        let other = if is_strong { kinds.max_by_key(|kind| kind.value) } else { kinds.min_by_key(|kind| kind.value) };
        like.or(other).cloned().unwrap_or_else(|| CoverKind::new(Name::stock("cover"), rules.held_person))
    }
}

/// Corners are `[column, row]`, just right of and below that cell's centre.
struct Run(Stuff, u32, &'static [[i32; 2]]);

struct Plan {
    id: &'static str,
    /// The signs of [`Terrain`], and those of [`THINGS`].
    cells: &'static [&'static str],
    walls: &'static [Run],
    /// The ends of the line that the party starts on, and those of the foes', as `[column, row]`.
    starts: [[[i32; 2]; 2]; 2],
}

const THINGS: [(u8, Shape, Stuff, u32); 8] = [
    (b'T', Shape::Tree, Stuff::Tree, 80),
    (b't', Shape::SmallTree, Stuff::SmallTree, 60),
    (b'O', Shape::Block, Stuff::Boulder, CHEST),
    (b'o', Shape::Block, Stuff::Boulder, LOW),
    (b'#', Shape::Block, Stuff::Stone, 2 * LOW),
    (b'x', Shape::Block, Stuff::Furniture, LOW),
    (b'C', Shape::Block, Stuff::Car, CHEST),
    (b'!', Shape::Post, Stuff::Stone, FULL),
];

#[rustfmt::skip]
const PLANS: [Plan; 4] = [
    Plan {
        id: "mill",
        cells: &[
            "........~~~.........",
                        "..T....~~~...._____.",
            "........~~.....__x__",
            "...O...~~....._____.",
            ".......~~......_____",
            "......~~......_____.",
            "......~~~......___x_",
            ".....~~......._____.",
            "......~~.......:....",
            "....:===::::::::....",
            "::::::===...........",
            "..T..~~......,,..t..",
            ".....~~~....,,,.....",
            ".....~t~.....,..T...",
            ".....~~~............",
        ],
        walls: &[
            Run(Stuff::Stone, LOW, &[[10, 3], [10, 7]]),
            Run(Stuff::Stone, FULL, &[[14, 3], [14, 0], [19, 0], [19, 7], [16, 7]]),
            Run(Stuff::Stone, FULL, &[[14, 4], [14, 7], [15, 7]]),
            Run(Stuff::Door, FULL, &[[15, 7], [16, 7]]),
        ],
        starts: [[[2, 6], [3, 9]], [[11, 5], [11, 10]]],
    },
    Plan {
        id: "ford",
        cells: &[
            ".T...t...~~~,..T..t...",
            "...T....~~~,,....T..T.",
            "t.......~~~..t........",
            "..O....,~~~.....O...t.",
            ".......,~o~~....O.....",
            "....t...~~~.........::",
            "........:::::...::::::",
            ":::::::::::::::::.....",
            ":::..xx..~~~......t...",
            "........~~o~,.........",
            ".T......,~~~,,..T.....",
            "....t....~~~,......T..",
            "..T...T..,~~~..t......",
            ".........~~~.......t..",
        ],
        walls: &[Run(Stuff::Planks, LOW, &[[13, 8], [13, 10]]), Run(Stuff::Planks, LOW, &[[13, 8], [16, 8]])],
        starts: [[[3, 6], [3, 9]], [[14, 4], [15, 9]]],
    },
    Plan {
        id: "gatehouse",
        cells: &[
            "..t....~~.##__________",
            "......~~..##o_________",
            "...O...~~.##_____xx___",
            "......~~..##__________",
            ".,,....~~.##___!______",
            ",,....~~..##__________",
            ".:::::====::::::::____",
            "::::::===:::::::::____",
            ".......~~.##__________",
            "..x...~~..##___!______",
            ".......~~.##__________",
            "....t.~~..##o_____x___",
            ".T.....~~.##__________",
            "......~~..##__________",
        ],
        walls: &[
            Run(Stuff::Stone, LOW, &[[10, -1], [10, 5]]),
            Run(Stuff::Stone, LOW, &[[10, 7], [10, 13]]),
            Run(Stuff::Stone, FULL, &[[16, 0], [21, 0], [21, 4], [18, 4]]),
            Run(Stuff::Stone, FULL, &[[16, 0], [16, 4], [17, 4]]),
            Run(Stuff::Door, FULL, &[[17, 4], [18, 4]]),
        ],
        starts: [[[3, 5], [3, 8]], [[13, 5], [14, 8]]],
    },
    Plan {
        id: "street",
        cells: &[
            "________::____________",
            "__xx____::______x_____",
            "________::______x_____",
            "________x:____________",
            ":::::::::::::::::!::::",
            "::!:::::::::CC::::::::",
            "::::CC::::::::::::::::",
            "::::::::::,,::::::::::",
            ":::::::::,,,::::CC::::",
            "::::::!:::::::::::::::",
            "..t....:::::__________",
            ".......:x:::____xx____",
            "...t...:::::__________",
            ".......:::::__________",
        ],
        walls: &[
            Run(Stuff::Stone, FULL, &[[0, -1], [7, -1], [7, 3], [5, 3]]),
            Run(Stuff::Stone, FULL, &[[0, -1], [0, 3], [4, 3]]),
            Run(Stuff::Door, FULL, &[[4, 3], [5, 3]]),
            Run(Stuff::Stone, FULL, &[[13, 3], [10, 3], [10, -1], [21, -1], [21, 3], [19, 3]]),
            Run(Stuff::Stone, LOW, &[[13, 3], [18, 3]]),
            Run(Stuff::Door, FULL, &[[18, 3], [19, 3]]),
            Run(Stuff::Stone, FULL, &[[14, 9], [12, 9], [12, 13], [21, 13], [21, 9], [15, 9]]),
            Run(Stuff::Door, FULL, &[[14, 9], [15, 9]]),
            Run(Stuff::Stone, LOW, &[[0, 9], [5, 9]]),
        ],
        starts: [[[2, 5], [2, 8]], [[14, 5], [18, 8]]],
    },
];

impl Plan {
    fn signs(&self) -> impl Iterator<Item = (Hex, u8)> {
        let rows = self.cells.iter().zip(0..);
        rows.flat_map(|(signs, row)| signs.bytes().zip(0..).map(move |(sign, column)| (Hex::at(column, row), sign)))
    }

    fn map(&self, rules: &HouseRules) -> Result<Map, Refusal> {
        // A thing stands on the ground that is to its left.
        let mut ground = Terrain::Grass;
        let under = |(cell, sign)| {
            ground = Terrain::of_sign(sign).unwrap_or(ground);
            (cell, ground)
        };
        let grounds: Vec<(Hex, Terrain)> = self.signs().map(under).collect();
        let paint = |terrain| MapEdit::Paint {
            cells: grounds.iter().filter(|it| it.1 == terrain).map(|it| it.0).collect(),
            terrain,
        };
        let things = THINGS.into_iter().filter_map(|(sign, shape, stuff, height)| {
            let cells: Vec<Hex> = self.signs().filter(|(_, other)| *other == sign).map(|(cell, _)| cell).collect();
            (!cells.is_empty()).then(|| MapEdit::Things { cells, shape, kind: stuff.kind(rules), height })
        });
        let walls = self.walls.iter().map(|&Run(stuff, height, corners)| {
            let point = |[column, row]: [i32; 2]| Point::new(120 * column + 30, 120 * row + 60);
            let (lines, kind) =
                (corners.windows(2).map(|ends| [point(ends[0]), point(ends[1])]).collect(), stuff.kind(rules));
            if stuff == Stuff::Door { MapEdit::Doors { lines, kind } } else { MapEdit::Walls { lines, kind, height } }
        });
        let edits: Vec<MapEdit> = Terrain::ALL.into_iter().map(paint).chain(things).chain(walls).collect();
        Map::new(Name::stock(&format!("map_{}", self.id)), self.cells[0].len() as u32, self.cells.len() as u32)
            .drawn(&edits)
    }
}

/// The maps that are shipped.
pub fn maps(rules: &HouseRules) -> Vec<Map> {
    PLANS.iter().filter_map(|plan| plan.map(rules).ok()).collect()
}

/// As [`sample_fight`], with both sides on the game's own map.
pub fn sample_fight_on_map(id: &Id, world: &World) -> Result<Action, Refusal> {
    let rules = world.rules();
    let plan = PLANS.iter().find(|plan| plan.id == rules.samples.map.as_str()).unwrap_or(&PLANS[0]);
    let on_map = |action| Action::Fight(id.clone(), FightAction::Map(action));
    let mut steps = vec![
        sample_fight(id, rules),
        on_map(MapAction::Use(Some((id.with_suffix("-map"), Rc::new(plan.map(rules)?))))),
    ];
    for (side, line) in [Side::Party, Side::Foes].into_iter().zip(plan.starts) {
        let so_far = world.after(&world.apply(&Action::Together(steps.clone()))?);
        let board = so_far.board(so_far.fight(id)?).ok_or(Refusal::NotOnMap)?;
        steps.push(on_map(MapAction::Put(
            board.lined_up(&board.unplaced(side), line.map(|[column, row]| Hex::at(column, row))),
        )));
    }
    Ok(Action::Together(steps))
}
