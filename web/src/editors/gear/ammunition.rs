//! What a weapon's mode shoots: items of the pack that are ticked, and names for what is not there.

use crate::i18n::Worded;
use crate::ui::{Button, Field};
use gambeson_rules::{Item, Mention, Name};
use yew::prelude::*;

#[derive(Clone)]
pub struct AmmunitionInput {
    /// Each that can be ticked, and whether it is. The mode's own come first, in its order.
    offered: Vec<(Mention, bool)>,
    others: String,
}

impl AmmunitionInput {
    pub fn new(listed: &[Mention], pack: &[Item]) -> Self {
        let mut unlisted: Vec<&Item> = pack.iter().filter(|item| listed.iter().all(|one| !one.is(&item.id))).collect();
        unlisted.sort_by_key(|item| item.ammunition.is_none());
        let unlisted = unlisted.into_iter().map(|item| (Mention::new(&item.id, &item.name), false));
        Self { offered: listed.iter().map(|one| (one.clone(), true)).chain(unlisted).collect(), others: String::new() }
    }

    pub fn read(&self) -> Vec<Mention> {
        let ticked = self.offered.iter().filter(|(_, is_ticked)| *is_ticked).map(|(one, _)| one.clone());
        let names = self.others.split([',', ';', '/']).map(str::trim).filter(|name| !name.is_empty());
        ticked.chain(names.map(|name| Mention::name_only(Name::own(name)))).collect()
    }

    pub fn html(&self, pack: &[Item], changed: Callback<Self>) -> Html {
        let chip = |(place, (one, is_ticked)): (usize, &(Mention, bool))| {
            let mut toggled = self.clone();
            toggled.offered[place].1 = !is_ticked;
            // The count tells two heaps of one name apart.
            let count = pack.iter().find(|item| one.is(&item.id)).map_or(0, |item| item.count);
            let label = if pack.is_empty() { one.worded() } else { format!("{} × {count}", one.worded()) };
            Button::emitting(label, changed.reform(move |()| toggled.clone())).pressed(*is_ticked).html()
        };
        let offered = self.offered.clone();
        let typed = changed.reform(move |others| Self { offered: offered.clone(), others });
        let label = t!(if self.offered.is_empty() { "ammunition" } else { "other-ammunition" });
        html! {
            <>
                if !self.offered.is_empty() {
                    <div class="field">
                        <span aria-hidden="true">{t!("ammunition")}</span>
                        <div class="chips" role="group" aria-label={t!("ammunition")}>{for self.offered.iter().enumerate().map(chip)}</div>
                    </div>
                }
                {Field::new(label, &self.others, typed).hint(Some(t!("ammunition-hint"))).html()}
            </>
        }
    }
}

#[test]
fn ticked_items_are_listed_by_id_and_typed_names_one_by_one() {
    let bolts = Item::new("bolts".into(), Name::own("Bolts, heavy"), 5);
    let mut input = AmmunitionInput::new(&[], std::slice::from_ref(&bolts));
    assert_eq!(input.read(), []);
    input.offered[0].1 = true;
    input.others = "Arrows, Bodkins".to_owned();
    let named = |name| Mention::name_only(Name::own(name));
    assert_eq!(input.read(), [Mention::new(&bolts.id, &bolts.name), named("Arrows"), named("Bodkins")]);
}
