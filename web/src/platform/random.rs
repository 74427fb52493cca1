//! Fair dice and new ids.

use gambeson_rules::Id;
use gambeson_rules::dice::Dice;
use wasm_bindgen::UnwrapThrowExt;

pub fn draw() -> u32 {
    getrandom::u32().unwrap_throw()
}

/// Draws again where the top of the range would favour low faces.
fn face(sides: u32, mut draw: impl FnMut() -> u32) -> u32 {
    loop {
        let number = draw();
        if number < u32::MAX - u32::MAX % sides {
            return number % sides + 1;
        }
    }
}

pub fn die(sides: u32) -> u32 {
    face(sides, draw)
}

pub fn throw(dice: &Dice) -> Vec<u32> {
    dice.throw(&mut die)
}

pub fn pick<T: Clone>(items: &[T]) -> Option<T> {
    items.get(die(items.len().max(1) as u32) as usize - 1).cloned()
}

pub fn id() -> Id {
    format!("{:08x}{:08x}", draw(), draw()).as_str().into()
}

#[test]
fn draws_that_would_bias_a_die_are_thrown_away() {
    let mut draws = [u32::MAX, u32::MAX - 3, u32::MAX - 4].into_iter();
    assert_eq!(face(6, || draws.next().unwrap()), 6);
}
