//! The list of keys.

use crate::state::dialog;
use crate::ui::Dialog;
use yew::prelude::*;

/// Each key, and the id of what it does.
type Keys = &'static [(&'static str, &'static str)];

const GROUPS: [(&str, Keys); 3] = [
    (
        "nav-fight",
        &[
            ("A", "attack"),
            ("M", "miss"),
            ("W", "delay"),
            ("N", "key-next"),
            ("O", "key-sheet"),
            ("Esc", "close"),
            ("Ctrl+Z", "undo"),
            ("Ctrl+Y", "redo"),
        ],
    ),
    (
        "attack",
        &[
            ("T", "target"),
            ("G", "dealt-with"),
            ("C", "cut"),
            ("S", "stab"),
            ("B", "blunt"),
            ("H", "attack-roll"),
            ("D", "key-damage"),
            ("L", "caption-location"),
            ("R", "roll"),
            ("K", "name-cover"),
            ("X", "critical-hit"),
            ("U", "surprise"),
            ("I", "aim"),
            ("E", "adjust"),
            ("V", "another-blow"),
            ("Enter", "key-enter"),
        ],
    ),
    (
        "name-map",
        &[
            ("← ↑ → ↓", "key-cursor"),
            ("Enter", "key-tap"),
            ("+ −", "key-zoom"),
            ("L", "who-is-where"),
            ("Q", "turn-left"),
            ("E", "turn-right"),
            ("P", "point-at"),
            ("D", "draw"),
        ],
    ),
];

pub fn open() {
    let key = |&(key, id): &(&'static str, &str)| html! { <li><kbd>{key}</kbd><span>{t!(id)}</span></li> };
    let group = |(title, keys): (&str, Keys)| html! { <><h3>{t!(title)}</h3><ul class="keys">{for keys.iter().map(key)}</ul></> };
    dialog::open(Dialog::new(t!("keyboard"), GROUPS.map(group).into_iter().collect()).html());
}

/// Whether some control has this key, on whichever screen.
pub fn is_listed(key: &str) -> bool {
    GROUPS.iter().flat_map(|(_, keys)| *keys).any(|(listed, _)| *listed == key)
}
