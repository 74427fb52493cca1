//! What the players have seen of a fight. Copies are numbered as they come in sight, so no number counts the hidden.

use super::{Combatant, Fight, Stage, Surroundings};
use crate::basics::{Id, Mention, Name};

impl Combatant {
    /// The game master has hidden them, or the map has so far.
    pub fn is_concealed(&self) -> bool {
        self.hidden || self.is_unmet
    }

    pub(super) fn is_secret(&self) -> bool {
        self.is_unmet || (self.hidden && !self.was_seen)
    }
}

/// One of the copies of a template.
struct Numbered {
    id: Id,
    name: Name,
    is_secret: bool,
    /// The players know their number already.
    is_known: bool,
}

impl Numbered {
    fn number(&self) -> u32 {
        self.name.number_among(self.name.base()).unwrap_or(1)
    }
}

impl Fight {
    /// Notes what an action on the fight `before` has shown, and gives those whom that renames, in order.
    pub(crate) fn settle_sight(&mut self, before: &Self, world: &mut dyn Surroundings) -> Vec<Mention> {
        let was_known =
            |id: &Id| before.stage != Stage::Prepared && before.everyone().any(|one| one.id == *id && !one.is_secret());
        self.combatants.iter_mut().filter(|one| one.hidden).for_each(|one| one.was_seen = was_known(&one.id));
        for place in self.places.iter_mut().filter(|_| self.stage == Stage::Running) {
            place.is_known |=
                self.combatants.iter().any(|one| !one.is_concealed() && one.at.as_ref() == Some(&place.id));
        }

        let secret = before.everyone().chain(self.everyone()).filter(|one| one.is_secret());
        let mut kinds: Vec<Name> = Vec::new();
        for kind in secret.filter_map(|one| Some(world.sheet(&one.id)?.name.base())) {
            kinds.extend((!kinds.contains(kind)).then(|| kind.clone()));
        }
        let mut renamed = Vec::new();
        for kind in &kinds {
            let copy = |one: &Combatant| {
                let sheet = world.sheet(&one.id).filter(|sheet| sheet.extra && sheet.name.base() == kind)?;
                let is_known = was_known(&one.id);
                let is_secret = one.is_secret() || (!is_known && self.position(&one.id).is_none());
                Some(Numbered { id: one.id.clone(), name: sheet.name.clone(), is_secret, is_known })
            };
            // In order of number. Each use of the library's sort adds a kilobyte to the app's first load.
            let mut copies: Vec<Numbered> = Vec::new();
            for one in self.everyone().filter_map(copy) {
                copies.insert(copies.partition_point(|other| other.number() <= one.number()), one);
            }
            renamed.extend(renumbered(kind, copies));
        }
        for (id, name) in &renamed {
            world.sheet_mut(id).into_iter().for_each(|sheet| sheet.name = name.clone());
        }
        renamed.iter().map(|(id, name)| Mention::new(id, name)).collect()
    }
}

/// Those who come in sight get the numbers that they would have got with nobody hidden. Whoever had one takes theirs.
fn renumbered(kind: &Name, mut copies: Vec<Numbered>) -> Vec<(Id, Name)> {
    let highest = copies.iter().filter(|one| one.is_known).map(Numbered::number).max();
    let newcomers: Vec<usize> = (0..copies.len()).filter(|&at| !copies[at].is_known && !copies[at].is_secret).collect();
    let is_alone = highest.is_none() && newcomers.len() == 1;
    let mut renamed = Vec::new();
    for (&at, number) in newcomers.iter().zip(highest.unwrap_or(0).saturating_add(1)..) {
        let holder = copies.iter().position(|other| other.number() == number);
        if holder == Some(at) && !is_alone {
            continue;
        }
        let old = std::mem::replace(&mut copies[at].name, if is_alone { kind.clone() } else { kind.numbered(number) });
        if let Some(holder) = holder.filter(|holder| *holder != at) {
            copies[holder].name = old.clone();
            renamed.push((copies[holder].id.clone(), old));
        }
        renamed.push((copies[at].id.clone(), copies[at].name.clone()));
    }
    renamed
}
