//! What must hold of anything that a parser lets in.

use gambeson_formats::Parcel;
use gambeson_formats::save::{Meta, Rows};
use gambeson_rules::play::{Action, Attack, DamageRoll, Edit, FightAction, Location, Strike, Table, World};
use gambeson_rules::{Delivery, Manner};

/// It can be played with, saved and exported, and comes back the same.
pub fn check(parcel: &Parcel) {
    play_in(&parcel.world);
    let table = Table::new(parcel.world.clone());
    let rows = Rows::whole(&table);
    let records: Vec<String> = rows.records.into_iter().filter_map(|(_, text)| text).collect();
    assert_eq!(Meta::read(&rows.meta).and_then(|meta| meta.table(&records, &[])), Ok(table));
    assert_eq!(Parcel::read(parcel.file().text.as_bytes()).map(|again| again.world).as_ref(), Ok(&parcel.world));
}

/// Any step may be refused, and none may panic.
pub fn play_in(world: &World) {
    let rules = world.rules();
    for (id, character) in world.characters() {
        character.influences(rules);
        let manner = Manner::new(rules.damage_types[0], Delivery::Hand, false);
        let mut attack = Attack::direct(manner, DamageRoll::Total(9_999));
        attack.critical = rules.critical_events().iter().map(|row| row.id).rfind(|event| rules.changes_damage(*event));
        attack.strength = Some(9_999);
        let strike = |part| Strike::new(attack.clone(), Some(id.clone()), Location::Picked(part));
        let hit = Action::Hit(character.body.part_ids().into_iter().map(strike).collect());
        for action in [hit, Action::EndRound(id.clone()), Action::Edit(id.clone(), Edit::FullRest)] {
            let _ = world.apply(&action);
        }
    }
    world.fights().for_each(|(id, _)| _ = world.apply(&Action::Fight(id.clone(), FightAction::Next)));
}
