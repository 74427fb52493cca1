//! The sheets that a player sees whole.

use super::viewer::{Seen, someone};
use super::{PublicSheet, Viewer};
use gambeson_rules::play::World;
use gambeson_rules::{Character, Cover, HeldPerson, HouseRules, Id};
use std::collections::BTreeMap;
use std::rc::Rc;

type Sheets = (Option<Rc<Character>>, Option<Rc<PublicSheet>>);
/// All that [`Sheets`] are made from.
type Source = (Rc<Character>, Rc<HouseRules>, Vec<Cover>);

/// What seats see of each character, kept so that a step costs only the sheets that it changes.
#[derive(Clone, Default)]
pub(crate) struct SeenSheets {
    known: BTreeMap<(Id, Seen, bool), (Source, Sheets)>,
}

impl SeenSheets {
    pub fn forget_all_but(&mut self, is_wanted: impl Fn(&Id) -> bool) {
        self.known.retain(|(id, ..), _| is_wanted(id));
    }

    pub(super) fn of(
        &mut self,
        viewer: &Viewer,
        world: &World,
        (id, character): (&Id, &Rc<Character>),
        seen: Seen,
        is_friend: bool,
    ) -> Sheets {
        let rules = world.rules();
        let covers: Vec<Cover> = character.covers.iter().map(|cover| viewer.cover(world, cover)).collect();
        let (key, source) = ((id.clone(), seen, is_friend), (Rc::clone(character), Rc::clone(rules), covers));
        if let Some((_, sheets)) = self.known.get(&key).filter(|(known, _)| *known == source) {
            return sheets.clone();
        }
        let covers = &source.2;
        let sheets = (
            (seen >= Seen::Whole).then(|| Rc::new(whole(character, covers.clone(), seen == Seen::AsOwn))),
            (seen < Seen::AsOwn).then(|| Rc::new(PublicSheet::of(character, covers, is_friend, rules))),
        );
        self.known.insert(key, (source, sheets.clone()));
        sheets
    }
}

fn whole(character: &Character, covers: Vec<Cover>, is_own: bool) -> Character {
    let Character {
        name,
        game,
        body,
        traits,
        attributes,
        formulas,
        has_critical_pool,
        damage,
        action_points_spent,
        armor_skill,
        pieces,
        shields,
        weapons,
        in_hand,
        effects,
        levels,
        own_skills,
        items,
        counters,
        portrait,
        harm_marks,
        in_party,
        notes,
        asked,
        history,
        covers: _,
        extra: _,
        secret: _,
    } = character.clone();
    Character {
        name,
        game,
        body,
        traits,
        attributes,
        formulas,
        has_critical_pool,
        damage,
        action_points_spent,
        armor_skill,
        pieces,
        shields,
        weapons,
        in_hand,
        effects,
        levels,
        own_skills,
        items,
        counters,
        portrait,
        harm_marks,
        in_party,
        notes: if is_own { notes } else { String::new() },
        asked: asked.filter(|_| is_own),
        history: if is_own { history } else { Default::default() },
        covers,
        // On a player's device, only their own characters last.
        extra: !is_own,
        secret: String::new(),
    }
}

impl Viewer {
    /// Without what a held person wears, unless the players typed that themselves.
    pub(crate) fn cover(&self, world: &World, cover: &Cover) -> Cover {
        let Cover { name, value, hides, held } = cover.clone();
        let Some(HeldPerson { character, pieces: _ }) = held.clone().filter(|_| !cover.is_stranger()) else {
            return Cover { name, value, hides, held };
        };
        let is_hidden = character.as_ref().is_some_and(|person| self.sees(world, person) == Seen::Not);
        let held = Some(HeldPerson { character: character.filter(|_| !is_hidden), pieces: Vec::new() });
        // The name that the cover was taken under may be one that they had while hidden.
        let name = if is_hidden { someone().name } else { world.cover_now(cover).0.clone() };
        Cover { name, value, hides, held }
    }
}
