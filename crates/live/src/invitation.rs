//! The link that lets someone knock.

use crate::{Key, RelayAddress, limits};
use gambeson_formats::{ReadError, wire};
use gambeson_rules::HouseRules;
use gambeson_rules::{Id, Name, limits::NAME};
use serde::{Deserialize, Serialize};

const MARK: &str = "#/join/";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub table: Id,
    pub name: Name,
    pub(crate) master: Key,
    pub(crate) secret: Id,
    pub relays: Vec<String>,
    /// The id of the table's game, unless it is the standard one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) game: Option<gambeson_rules::Key>,
}

/// Whether a table can have this list.
pub fn are_relays(addresses: &[String]) -> bool {
    (1..=limits::RELAYS).contains(&addresses.len())
        && addresses.iter().all(|address| RelayAddress::read(address).is_some())
}

/// Whether a name from another device is about as short as our own must be.
pub(crate) fn is_name(name: &Name) -> bool {
    wire::write(name).chars().count() <= 2 * NAME + 40
}

impl Invitation {
    /// It tells a player which characters they can bring.
    pub fn to_play(self, rules: &HouseRules) -> Self {
        Self { game: Some(rules.id).filter(|id| *id != HouseRules::STANDARD), ..self }
    }

    pub fn game(&self) -> gambeson_rules::Key {
        self.game.unwrap_or(HouseRules::STANDARD)
    }

    /// What follows the app's address.
    pub fn link(&self) -> String {
        wire::link(MARK, self)
    }

    /// Finds the link in any text.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let invitation: Self = wire::read_link(MARK, text)?;
        let is_sound =
            invitation.table.validate().is_ok() && is_name(&invitation.name) && are_relays(&invitation.relays);
        if is_sound { Ok(invitation) } else { Err(ReadError::Garbled) }
    }
}
