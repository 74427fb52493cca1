//! Choosing a game, which is to begin a campaign of it.

use crate::i18n;
use crate::platform::database::TableRow;
use crate::platform::{self};
use crate::state::{Route, campaigns, dialog, store, toast};
use crate::ui::{Button, Dialog, later};
use gambeson_rules::HouseRules;
use gambeson_rules::games::Shipped;
use gambeson_rules::play::{Table, World};
use yew::prelude::*;

pub fn button() -> Button {
    Button::new(t!("which-game"), dialog::opener(later! { more, <Games /> }))
}

/// Makes a campaign that opens on the game's sample, and goes to it. Says whether that worked.
pub async fn begin(name: String, rules: &HouseRules) -> bool {
    let id = campaigns::create(&name, &Table::new(World::sample_of(rules)), &TableRow::default()).await;
    let is_open = if let Some(id) = id { campaigns::open(&id).await } else { false };
    if is_open {
        toast::show(t!("campaign-opened", name = name));
    }
    is_open
}

/// Under the game's own name, unless it is given another.
pub fn begin_at_sheet(name: Option<String>, rules: HouseRules) {
    let name = name.unwrap_or_else(|| campaigns::name_apart(i18n::word_in(&rules, "game")));
    platform::spawn(async move {
        if begin(name, &rules).await {
            Route::Sheet(None).go();
        }
    });
}

pub fn shipped() -> Vec<HouseRules> {
    Shipped::ALL.iter().filter_map(|game| game.rules().ok()).collect()
}

#[component]
fn Games() -> Html {
    let played = store::world().rules().id;
    let row = |rules: HouseRules| {
        let (name, is_played) = (i18n::word_in(&rules, "game"), rules.id == played);
        let hint = i18n::spoken(rules.words.lines.get("mark")).unwrap_or_else(|| t!("standard-game-hint"));
        let choose = move || {
            if !is_played {
                begin_at_sheet(None, rules.clone());
            }
        };
        Button::new(name, dialog::closing(choose)).row(hint).pressed(is_played).html()
    };
    let own = Button::new(t!("another-game"), dialog::closing(|| Route::Rules(Some("own".to_owned())).go()));
    let body = html! {
        <><small>{t!("which-game-hint")}</small>{for shipped().into_iter().map(row)}{own.row(t!("another-game-hint")).html()}</>
    };
    Dialog::new(t!("which-game"), body).html()
}
