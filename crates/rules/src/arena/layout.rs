//! The numbers of a sheet that change with nearly every blow, laid out in a row.

use crate::basics::Id;
use crate::game::HouseRules;
use crate::sheet::Character;

/// Each by its place in the game's or the sheet's list.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Number {
    /// What is left of a pool, on a part if it is by part.
    Points(usize, Option<usize>),
    /// The value of a piece, on one of its patches.
    Piece(usize, usize),
    Shield,
    Cover(usize),
    Count(usize),
    Fired(usize),
    Spent,
}

pub(crate) struct Layout {
    /// The points come first, and the action points that are spent last.
    pub all: Vec<Number>,
    /// Of each pool, its first place, and 1 if it has one for each part.
    pub pools: Vec<(usize, usize)>,
    pub points: usize,
    /// By part, the places of the pieces and the shield that are before it.
    pub guards: Vec<Vec<usize>>,
}

impl Layout {
    pub fn of(sheet: &Character, rules: &HouseRules) -> Self {
        let (mut all, mut pools) = (Vec::new(), Vec::new());
        for (pool, kind) in rules.pools.iter().enumerate() {
            pools.push((all.len(), kind.by_part.into()));
            all.extend(sheet.holders(kind).enumerate().map(|(place, part)| Number::Points(pool, part.map(|_| place))));
        }
        let points = all.len();
        for (place, piece) in sheet.pieces.iter().enumerate().filter(|(_, piece)| piece.worn) {
            all.extend((0..piece.patches.len()).map(|patch| Number::Piece(place, patch)));
        }
        all.extend(sheet.shield().map(|_| Number::Shield));
        all.extend((0..sheet.covers.len()).map(Number::Cover));
        let is_shot = |item: &usize| {
            sheet.items[*item].ammunition.is_some() || sheet.weapons.iter().any(|it| it.shoots(&sheet.items[*item].id))
        };
        all.extend((0..sheet.items.len()).filter(is_shot).map(Number::Count));
        all.extend(
            (0..sheet.weapons.len()).filter(|place| sheet.weapons[*place].magazine.is_some()).map(Number::Fired),
        );
        all.push(Number::Spent);
        let mut layout = Self { all, pools, points, guards: Vec::new() };
        for part in &sheet.body.parts {
            let mut guards = layout.armor_on(sheet, &part.id);
            guards.extend(sheet.shield_on(&part.id).and(layout.place_of(Number::Shield)));
            layout.guards.push(guards);
        }
        layout
    }

    pub fn place_of(&self, number: Number) -> Option<usize> {
        self.all.iter().position(|other| *other == number)
    }

    /// Those of the worn pieces on `part`, from the skin outward.
    pub fn armor_on(&self, sheet: &Character, part: &Id) -> Vec<usize> {
        let is_there = |place: &usize| matches!(self.all[*place], Number::Piece(piece, patch) if sheet.pieces[piece].patches[patch].part == *part);
        (0..self.all.len()).filter(is_there).collect()
    }

    /// A bit for each worn piece that is above 0 somewhere.
    pub fn protecting(&self, numbers: &[i32]) -> u128 {
        let bit = |(number, value): (&Number, &i32)| match number {
            Number::Piece(piece, _) if *value > 0 => 1 << (*piece).min(127),
            _ => 0,
        };
        self.all.iter().zip(numbers).map(bit).fold(0, |all, bit| all | bit)
    }

    pub fn read(&self, sheet: &Character, rules: &HouseRules) -> Vec<i32> {
        let read = |number: &Number| match *number {
            Number::Points(pool, _) if !sheet.has_pool(&rules.pools[pool], rules) => 0,
            Number::Points(pool, part) => {
                sheet.points(&rules.pools[pool], part.map(|part| &sheet.body.parts[part]), rules).0
            }
            Number::Piece(piece, patch) => {
                sheet.pieces[piece].value.saturating_sub(sheet.pieces[piece].patches[patch].lost) as i32
            }
            Number::Shield => sheet.shield().map_or(0, |shield| shield.current() as i32),
            Number::Cover(cover) => sheet.covers[cover].value as i32,
            Number::Count(item) => sheet.items[item].count as i32,
            Number::Fired(weapon) => sheet.weapons[weapon].magazine.map_or(0, |magazine| magazine.fired as i32),
            Number::Spent => sheet.action_points_spent as i32,
        };
        self.all.iter().map(read).collect()
    }

    /// `most` has what each of the points is when unhurt, or `None` for a pool that they lack.
    pub fn write(&self, sheet: &mut Character, numbers: &[i32], most: &[Option<i32>], rules: &HouseRules) {
        sheet.harm_marks.clear();
        for (place, (number, &value)) in self.all.iter().zip(numbers).enumerate() {
            match *number {
                Number::Points(pool, part) => {
                    let lost = most[place].map_or(0, |most| most.abs_diff(value));
                    sheet.damage.set(rules.pools[pool].id, part.map(|part| &sheet.body.parts[part].id), lost);
                }
                Number::Piece(piece, patch) => {
                    sheet.pieces[piece].patches[patch].lost = sheet.pieces[piece].value - value as u32
                }
                Number::Shield => sheet
                    .shields
                    .iter_mut()
                    .filter(|it| it.in_use)
                    .for_each(|it| it.lost = it.value.saturating_sub(value as u32)),
                Number::Cover(cover) => sheet.covers[cover].value = value as u32,
                Number::Count(item) => sheet.items[item].count = value as u32,
                Number::Fired(weapon) => {
                    sheet.weapons[weapon].magazine.iter_mut().for_each(|it| it.fired = value as u32)
                }
                Number::Spent => sheet.action_points_spent = value as u32,
            }
        }
    }

    pub fn most(&self, sheet: &Character, rules: &HouseRules) -> Vec<Option<i32>> {
        let of_pool = |kind| {
            sheet.holders(kind).map(move |part| sheet.has_pool(kind, rules).then(|| sheet.points(kind, part, rules).1))
        };
        rules.pools.iter().flat_map(of_pool).collect()
    }
}
