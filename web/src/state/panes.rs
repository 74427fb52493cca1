//! Which screens stand side by side.

/// One of the screens that share a tablet or a laptop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pane {
    Fight,
    Sheet,
    Blow,
    Log,
}

impl Pane {
    /// `chosen` is the fight or the sheet, whichever the user went to last.
    pub(super) fn arranged(columns: u32, chosen: Option<Self>, has_fight: bool) -> Vec<Self> {
        let first = chosen.unwrap_or(if has_fight { Self::Fight } else { Self::Sheet });
        match first {
            _ if columns < 3 => vec![first, Self::Blow],
            Self::Sheet if has_fight => vec![Self::Fight, Self::Blow, Self::Sheet],
            _ => vec![first, Self::Blow, Self::Log],
        }
    }
}
