//! Each screen's address. Addresses are a promise to users: old ones keep working.

use crate::platform::address;
use crate::shared::Shared;
use gambeson_rules::Id;

/// Who a blow is for.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Victim {
    /// Or a guest in a fight.
    Character(Id),
    /// Someone whose sheet is on another device.
    Elsewhere,
    /// The target of a quick calculation.
    #[default]
    Scratch,
}

impl Victim {
    pub fn id(&self) -> Option<&Id> {
        if let Self::Character(id) = self { Some(id) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// Without an id, the sheet that was open last.
    Sheet(Option<Id>),
    /// Without a victim, whoever's sheet was open last.
    Hit {
        attacker: Option<Id>,
        victim: Option<Victim>,
    },
    Characters,
    /// Without an id, the fight that was open last.
    Fight(Option<Id>),
    Fights,
    Log,
    More,
    /// With the slug of one section.
    Rules(Option<String>),
    Catalogue,
    Odds,
    Data,
    Import,
    /// A whole link, from its `#` on.
    Open(String),
}

impl Default for Route {
    fn default() -> Self {
        Self::Sheet(None)
    }
}

impl Shared for Route {}

impl Route {
    pub fn hit(attacker: Option<Id>, victim: Victim) -> Self {
        Self::Hit { attacker, victim: Some(victim) }
    }

    /// An address that means nothing opens the sheet.
    pub fn read(hash: &str) -> Self {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let value = |key| query.split('&').find_map(|pair| pair.strip_prefix(key));
        let attacker = value("by=").map(Id::from);
        let mut segments = path.split(['#', '/']).filter(|segment| !segment.is_empty());
        match (segments.next(), segments.next()) {
            (Some("sheet"), id) => Self::Sheet(id.map(Id::from)),
            (Some("hit"), id) => Self::Hit { attacker, victim: id.map(|id| Victim::Character(id.into())) },
            (Some("tell"), _) => Self::hit(attacker, Victim::Elsewhere),
            (Some("quick"), _) => Self::hit(attacker, Victim::Scratch),
            (Some("characters"), _) => Self::Characters,
            (Some("fight"), id) => Self::Fight(id.map(Id::from)),
            (Some("fights"), _) => Self::Fights,
            (Some("log"), _) => Self::Log,
            (Some("more"), _) => Self::More,
            (Some("rules"), slug) => Self::Rules(slug.map(str::to_owned)),
            (Some("catalogue"), _) => Self::Catalogue,
            (Some("odds"), _) => Self::Odds,
            (Some("data"), _) => Self::Data,
            (Some("import"), _) => Self::Import,
            (Some("open"), _) => Self::Open(hash.to_owned()),
            _ => Self::default(),
        }
    }

    pub fn href(&self) -> String {
        match self {
            Self::Sheet(None) => "#/sheet".to_owned(),
            Self::Sheet(Some(id)) => format!("#/sheet/{id}"),
            Self::Hit { attacker, victim } => {
                let path = match victim {
                    None => "#/hit".to_owned(),
                    Some(Victim::Character(id)) => format!("#/hit/{id}"),
                    Some(Victim::Elsewhere) => "#/tell".to_owned(),
                    Some(Victim::Scratch) => "#/quick".to_owned(),
                };
                attacker.iter().fold(path, |path, id| format!("{path}?by={id}"))
            }
            Self::Characters => "#/characters".to_owned(),
            Self::Fight(None) => "#/fight".to_owned(),
            Self::Fight(Some(id)) => format!("#/fight/{id}"),
            Self::Fights => "#/fights".to_owned(),
            Self::Log => "#/log".to_owned(),
            Self::More => "#/more".to_owned(),
            Self::Rules(None) => "#/rules".to_owned(),
            Self::Rules(Some(slug)) => format!("#/rules/{slug}"),
            Self::Catalogue => "#/catalogue".to_owned(),
            Self::Odds => "#/odds".to_owned(),
            Self::Data => "#/data".to_owned(),
            Self::Import => "#/import".to_owned(),
            Self::Open(link) => link.clone(),
        }
    }

    /// On a wide screen, these three stand side by side.
    pub fn has_panes(&self) -> bool {
        matches!(self, Self::Sheet(_) | Self::Hit { .. } | Self::Fight(_))
    }

    pub fn go(&self) {
        address::push(&self.href());
    }

    /// Goes there without a step for Back.
    pub fn replace(&self) {
        address::replace(&self.href());
    }
}

#[test]
fn each_address_keeps_its_meaning() {
    let (a, b) = (Id::from("a"), Id::from("b"));
    for (address, route) in [
        ("#/sheet", Route::Sheet(None)),
        ("#/sheet/a", Route::Sheet(Some(a.clone()))),
        ("#/hit", Route::Hit { attacker: None, victim: None }),
        ("#/hit/a?by=b", Route::hit(Some(b.clone()), Victim::Character(a))),
        ("#/tell?by=b", Route::hit(Some(b), Victim::Elsewhere)),
        ("#/quick", Route::hit(None, Victim::Scratch)),
        ("#/characters", Route::Characters),
        ("#/fight", Route::Fight(None)),
        ("#/fight/f", Route::Fight(Some("f".into()))),
        ("#/fights", Route::Fights),
        ("#/log", Route::Log),
        ("#/more", Route::More),
        ("#/rules/halving", Route::Rules(Some("halving".to_owned()))),
        ("#/catalogue", Route::Catalogue),
        ("#/odds", Route::Odds),
        ("#/data", Route::Data),
        ("#/import", Route::Import),
        ("#/open/1/AB", Route::Open("#/open/1/AB".to_owned())),
    ] {
        assert_eq!((Route::read(address), route.href().as_str()), (route.clone(), address));
    }
    assert_eq!(Route::read("#/nowhere?&=%"), Route::Sheet(None));
}
