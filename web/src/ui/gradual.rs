//! A long list, drawn a block at a time, so that its top shows at once and taps go on.

use crate::platform;
use std::rc::Rc;
use yew::prelude::*;

const BLOCK: usize = 20;

#[derive(Clone, Properties)]
struct Props {
    rows: Rc<[Html]>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.rows, &other.rows)
    }
}

pub fn gradually(rows: impl Iterator<Item = Html>) -> Html {
    html! { <Blocks rows={rows.collect::<Rc<[Html]>>()} /> }
}

#[component]
fn Blocks(Props { rows }: &Props) -> Html {
    let count = use_state(|| 1);
    let blocks = use_memo(Props { rows: Rc::clone(rows) }, |all| {
        all.rows.chunks(BLOCK).map(|rows| Props { rows: rows.into() }).collect::<Vec<_>>()
    });
    use_effect_with((*count, blocks.len()), {
        let count = count.setter();
        move |&(drawn, all)| {
            if drawn < all {
                platform::later(0, move || count.set(drawn + 1));
            }
        }
    });
    let block = |(place, block): (usize, &Props)| html! { <Block key={place} ..block.clone() /> };
    blocks.iter().take(*count).enumerate().map(block).collect()
}

#[component]
fn Block(Props { rows }: &Props) -> Html {
    rows.iter().cloned().collect()
}
