//! The blow's buttons that need a fight or a magazine. A newcomer has neither, so they come with the reader of saves.

use crate::editors::{gear, turn};
use crate::platform::parts::{Deferred, deferred};
use crate::state::{OpenFight, Sheet};
use crate::ui::Button;
use gambeson_rules::Weapon;
use gambeson_rules::play::World;

#[derive(Clone, Copy)]
pub struct InPlay {
    pub next: fn(&OpenFight, &World) -> Button,
    pub reload: fn(&Sheet, &Weapon) -> Option<Button>,
}

pub const IN_PLAY_ITSELF: InPlay = InPlay { next: turn::next_button, reload: gear::reload_button };
pub const IN_PLAY: Deferred<InPlay> = deferred!(saved, IN_PLAY_ITSELF, InPlay);
