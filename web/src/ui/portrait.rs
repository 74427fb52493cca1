//! A character's picture, beside their name.

use gambeson_rules::Character;
use yew::prelude::*;

pub fn portrait(character: &Character) -> Option<Html> {
    character.portrait.as_ref().map(|portrait| html! { <img class="portrait" alt="" src={portrait.address()} /> })
}
