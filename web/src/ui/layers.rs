//! A blow's way through what it met, drawn. The steps beside it say the same in words.

use super::figure::texture;
use crate::i18n::Worded;
use gambeson_rules::hit::{Layer, Step};
use gambeson_rules::play::Impact;
use yew::prelude::*;

pub fn layers(damage: u32, impact: &Impact) -> Html {
    let is_unused = |met| impact.steps.iter().any(|step| matches!(step, Step::Unused { layer, .. } if *layer == met));
    let layer = |step: &Step| {
        let (layer, class, counts) = match *step {
            Step::Counts { layer: layer @ Layer::Shield, counts, .. } => (layer, "shield", counts),
            Step::Counts { layer: layer @ Layer::Cover(_), counts, .. } => (layer, "wall", counts),
            Step::Counts { layer, material, counts, .. } if !is_unused(layer) => {
                (layer, texture(Some(material)), counts)
            }
            _ => return None,
        };
        Some(
            html! { <span class={classes!("layer", class)}><span>{impact.layer_name(layer).map(Worded::worded)}</span><b>{counts}</b></span> },
        )
    };
    let harm = impact.harm.total();
    html! {
        <div class="layers" aria-hidden="true">
            <b>{damage}</b>
            // The steps go from the skin outward.
            <>{for impact.steps.iter().rev().filter_map(layer)}</>
            <b class={classes!("through", (harm == 0).then_some("none"))}>{harm}</b>
        </div>
    }
}
