//! Line drawings on a grid of 24.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

impl Icon {
    pub const ADD: Self = Self("M12 5v14M5 12h14");
    pub const AIM: Self = Self("M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6m0 8v6M2 12h6m8 0h6");
    pub const ARROW: Self = Self("M4 12h15m-6-6 6 6-6 6");
    pub const BACKSPACE: Self = Self("M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6");
    pub const CHECK: Self = Self("m5 13 4.5 4.5L19 7");
    pub const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");
    pub const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const COVER: Self = Self("M3 6h18v13H3zm0 4.3h18M3 14.7h18M9 6v4.3M15 6v4.3m-3 0v4.4m-4 0V19m8-4.3V19");
    pub const CRITICAL: Self = Self("M13 2 5 14h6l-1 8 9-13h-7z");
    pub const DIE: Self = Self("M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3zM8.3 8.5h.4m3.1 3.5h.4m3.1 3.5h.4");
    pub const DOWN: Self = Self("m6 9 6 6 6-6");
    pub const DOTS: Self =
        Self("M5 11.5a.5.5 0 100 1 .5.5 0 000-1zm7 0a.5.5 0 100 1 .5.5 0 000-1zm7 0a.5.5 0 100 1 .5.5 0 000-1z");
    pub const DOWNLOAD: Self = Self("M12 4v11m-5-5 5 5 5-5M5 20h14");
    pub const BOOK: Self = Self("M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1zv14");
    pub const PLACE: Self = Self("M12 21s-7-7-7-11a7 7 0 0114 0c0 4-7 11-7 11zm0-13a2 2 0 100 4 2 2 0 000-4z");
    pub const PRINT: Self = Self("M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3");
    pub const UPLOAD: Self = Self("M3 19V5h6l2 3h10v11zm9-8v5m-2.5-2.5h5");
    pub const FIGHT: Self = Self("m4 4 15 15M20 4 5 19m9-1 4-4M6 14l4 4");
    pub const LOG: Self = Self("M8 6h12M8 12h12M8 18h12M4 6h.3M4 12h.3M4 18h.3");
    pub const NEXT: Self = Self("m6 5 10 7-10 7zm13 0v14");
    pub const ODDS: Self = Self("M5 20v-6m4.7 6V5m4.6 15V9M19 20v-4");
    pub const SWAP: Self = Self("M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4");
    pub const UP: Self = Self("m6 15 6-6 6 6");
    pub const EDIT: Self = Self("m4 20 1-5L16 4l4 4L9 19zM14 6l4 4");
    pub const HEAL: Self = Self("M9 4h6v5h5v6h-5v5H9v-5H4V9h5z");
    pub const HELP: Self =
        Self("M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19zM9.2 9.5a2.8 2.8 0 114.2 2.4q-1.4.8-1.4 2M12 17v.2");
    pub const LESS: Self = Self("M5 12h14");
    pub const MAP: Self = Self("m12 3 8 4.5v9L12 21l-8-4.5v-9zm0 6.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z");
    pub const MORE: Self = Self("M4 7h16M4 12h16M4 17h16");
    pub const QUICK: Self = Self("M5 3h14v18H5zM9 7h6M9 12h.3m5.4 0h.3M9 16.5h.3m5.4 0h.3");
    pub const REDO: Self = Self("m15 4 5 5-5 5m5-5H10a5.5 5.5 0 000 11h4");
    pub const REMOVE: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5");
    pub const REPAIR: Self = Self("m12 3 9 9-3.5 3.5-9-9zM11 9l-8 9 3 3 9-8");
    pub const SCAN: Self = Self("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5m3-3h10");
    pub const TABLE: Self = Self("M12 13v8m0-10v.2M8.5 14.5a5 5 0 117 0M5.6 17.4a9 9 0 1112.8 0");
    pub const SHEET: Self = Self("M12 4a4 4 0 100 8 4 4 0 000-8zM4 21q1-6 8-6t8 6");
    pub const SHIELD: Self = Self("M5 4h14v7q0 7-7 10-7-3-7-10z");
    pub const SURPRISE: Self = Self("M3 10q9 9 18 0M6 13l-2 3m6-1.5L9.3 18m4.7-3.5.7 3.5M18 13l2 3");
    pub const SWORD: Self = Self("M20 4v4L10 17l-3-3 9-10zM5 12l7 7m-3.5-3.5L4 20");
    pub const UNDO: Self = Self("M9 4 4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4");
    pub const WAIT: Self = Self("M7 3h10v3l-5 6 5 6v3H7v-3l5-6-5-6z");
    pub const WARNING: Self = Self("M12 3 2 20h20zm0 7v4m0 3v.2");

    /// For a drawing that only one screen has.
    pub const fn of(path: &'static str) -> Self {
        Self(path)
    }

    pub fn html(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
