//! What is of another game cannot enter this campaign, and is offered one of its own.

use crate::editors::games;
use crate::i18n;
use crate::state::campaigns;
use gambeson_formats::{Parcel, Scope};
use gambeson_rules::HouseRules;
use gambeson_rules::play::World;

/// Its game, where that is not the one of `here`. A backup has its own way into a campaign.
pub fn of(parcel: &Parcel, here: &World) -> Option<HouseRules> {
    parcel.rules_for(parcel.other_game(here)?).filter(|_| parcel.scope != Scope::Everything)
}

pub async fn begin(rules: &HouseRules) -> bool {
    games::begin(campaigns::name_apart(i18n::word_in(rules, "game")), rules).await
}
