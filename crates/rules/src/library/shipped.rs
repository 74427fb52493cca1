//! The games that come with the crate.

use crate::basics::Key;
use crate::game::{Game, GameError, HouseRules};
use std::cell::OnceCell;

/// A game that is shipped. Its id is what a question calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shipped {
    pub id: &'static str,
    pub file: &'static str,
}

macro_rules! shipped {
    ($($id:literal),*) => { [$(Shipped { id: $id, file: include_str!(concat!("../../games/", $id, ".toml")) }),*] };
}

impl Shipped {
    pub const ALL: [Self; 7] =
        shipped!("standard", "cyberpunk-2020", "cyberpunk-red", "witcher", "mythras", "wfrp-4", "gurps-4");

    /// The one that a game with this [`Game::id`] began as.
    pub fn of(id: Key) -> Option<Self> {
        Self::ALL.into_iter().find(|shipped| shipped.id.replace('-', "_") == id.as_str())
    }

    /// It is read once.
    pub fn rules(self) -> Result<HouseRules, GameError> {
        thread_local!(static READ: [OnceCell<Result<HouseRules, GameError>>; Shipped::ALL.len()] = Default::default());
        match Self::ALL.iter().position(|other| other.id == self.id) {
            Some(0) => Ok(HouseRules::default()),
            Some(place) => READ.with(|read| read[place].get_or_init(|| self.read()).clone()),
            None => self.read(),
        }
    }

    /// Tests check the samples of these.
    fn read(&self) -> Result<HouseRules, GameError> {
        HouseRules::read_requiring(self.file, |_| Ok(()))
    }
}

impl HouseRules {
    /// The shipped game that these rules began as, or else they themselves.
    pub fn as_shipped(&self) -> Self {
        Shipped::of(self.id).and_then(|shipped| shipped.rules().ok()).unwrap_or_else(|| self.clone())
    }

    /// These rules in the version `newer`, with the group's settings and the sections that it has changed.
    /// `None` unless that is newer.
    pub fn updated_to(&self, newer: &Game) -> Option<Result<Self, GameError>> {
        (newer.id == self.id && newer.version > self.version).then_some(())?;
        let [own, mut tree] = [&**self, newer].map(|game| serde_json::to_value(game).unwrap_or_default());
        self.changed
            .iter()
            .filter(|section| own.get(section).is_some())
            .for_each(|section| tree[section] = own[section].clone());
        let mut game: Game = serde_json::from_value(tree).ok()?;
        game.changed.clone_from(&self.changed);
        game.attack.roll = self.attack.roll;
        self.options
            .iter()
            .filter_map(|option| Some((option.id, option.chosen?)))
            .for_each(|(id, chosen)| game.set_option(id.as_str(), chosen));
        Some(Self::new(&game))
    }
}

/// `WRITE_GAME=1` writes it anew.
#[test]
fn the_compiled_standard_game_is_that_of_its_file() {
    let compiled = borsh::to_vec(&Shipped::ALL[0].read().unwrap_or_else(|error| panic!("{error}"))).unwrap();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/games/standard.bin");
    if std::env::var_os("WRITE_GAME").is_some() {
        std::fs::write(path, &compiled).unwrap();
    }
    assert!(std::fs::read(path).unwrap() == compiled, "run this test with WRITE_GAME=1");
}
