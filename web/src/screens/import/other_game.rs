//! What is of another game cannot enter this campaign, and is offered one of its own.

use crate::editors::games;
use crate::i18n;
use crate::state::campaigns;
use gambeson_formats::{Parcel, Scope};
use gambeson_rules::HouseRules;
use gambeson_rules::games::Shipped;
use gambeson_rules::play::World;

/// Its game, where that is not the one of `here`. A backup has its own way into a campaign.
pub fn of(parcel: &Parcel, here: &World) -> Option<HouseRules> {
    let own = parcel.world.record(&World::RULES.into()).map(|_| HouseRules::clone(parcel.world.rules()));
    let sheets = parcel.world.records().filter_map(|(_, record)| record.sheet()).map(|sheet| sheet.game);
    let id = own.iter().map(|rules| rules.id).chain(sheets).find(|id| *id != here.rules().id)?;
    own.or_else(|| Shipped::of(id)?.rules().ok()).filter(|_| parcel.scope != Scope::Everything)
}

pub async fn begin(rules: &HouseRules) -> bool {
    games::begin(campaigns::name_apart(i18n::word_in(rules, "game")), rules).await
}
