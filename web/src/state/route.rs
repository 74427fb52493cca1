//! Each screen's address. Addresses are a promise to users: old ones keep working.

use gambeson_formats::save::RestorePoint;
use gambeson_rules::Id;

/// Who a blow is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Victim {
    /// Or a guest in a fight.
    Character(Id),
    /// Someone whose sheet is on another device.
    Elsewhere,
}

impl Victim {
    pub fn id(&self) -> Option<&Id> {
        if let Self::Character(id) = self { Some(id) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// The app's own address. For anyone but a newcomer it gives way to the sheet.
    Welcome,
    /// Without an id, the sheet that was open last.
    Sheet(Option<Id>),
    /// With neither an attacker nor a victim, the blow as it was left.
    Hit {
        attacker: Option<Id>,
        /// Without one, whoever's sheet was open last.
        victim: Option<Victim>,
        weapon: Option<Id>,
        /// They attack because the turn is theirs, so the address lapses with it.
        by_turn: bool,
    },
    Quick {
        attacker: Option<Id>,
    },
    /// The hit with this number in the log.
    Correct(u32),
    Characters,
    /// Without an id, the fight that was open last.
    Fight(Option<Id>),
    Fights,
    /// Of the fight that was open last.
    Map,
    /// Of the fight that was open last.
    Forecast,
    /// The turns of the group that is acting in it.
    Group,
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
    /// Previews a return to this restore point.
    Restore(RestorePoint),
    Table,
    /// A link to a live table, from its `#` on.
    Join(String),
    Campaigns,
    Dice,
}

impl Default for Route {
    fn default() -> Self {
        Self::Sheet(None)
    }
}

impl Route {
    pub const HIT: Self = Self::Hit { attacker: None, victim: None, weapon: None, by_turn: false };

    pub fn hit(attacker: Option<Id>, victim: Victim) -> Self {
        Self::Hit { attacker, victim: Some(victim), weapon: None, by_turn: false }
    }

    /// The address of one section of the rules.
    pub fn rule_href(slug: &str) -> String {
        Self::Rules(Some(slug.to_owned())).href()
    }

    /// An address that means nothing opens the sheet.
    pub fn read(hash: &str) -> Self {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let value = |key| query.split('&').find_map(|pair| pair.strip_prefix(key));
        let attacker = value("by=").map(Id::from);
        let weapon = value("with=").map(Id::from);
        let by_turn = value("turn").is_some();
        let mut segments = path.split(['#', '/']).filter(|segment| !segment.is_empty());
        match (segments.next(), segments.next()) {
            (None, _) => Self::Welcome,
            (Some("sheet"), id) => Self::Sheet(id.map(Id::from)),
            (Some("hit"), id) => {
                Self::Hit { attacker, victim: id.map(|id| Victim::Character(id.into())), weapon, by_turn }
            }
            (Some("tell"), _) => Self::Hit { attacker, victim: Some(Victim::Elsewhere), weapon, by_turn },
            (Some("quick"), _) => Self::Quick { attacker },
            (Some("correct"), Some(step)) => step.parse().map_or(Self::Log, Self::Correct),
            (Some("restore"), Some(key)) => {
                RestorePoint::of_key(&key.replace('-', " ")).map_or(Self::Data, Self::Restore)
            }
            (Some("characters"), _) => Self::Characters,
            (Some("fight"), id) => Self::Fight(id.map(Id::from)),
            (Some("fights"), _) => Self::Fights,
            (Some("map"), _) => Self::Map,
            (Some("forecast"), _) => Self::Forecast,
            (Some("group"), _) => Self::Group,
            (Some("log"), _) => Self::Log,
            (Some("more"), _) => Self::More,
            (Some("rules"), slug) => Self::Rules(slug.map(str::to_owned)),
            (Some("catalogue"), _) => Self::Catalogue,
            (Some("odds"), _) => Self::Odds,
            (Some("dice"), _) => Self::Dice,
            (Some("data"), _) => Self::Data,
            (Some("import"), _) => Self::Import,
            (Some("open"), _) => Self::Open(hash.to_owned()),
            (Some("table"), _) => Self::Table,
            (Some("join"), _) => Self::Join(hash.to_owned()),
            (Some("campaigns"), _) => Self::Campaigns,
            _ => Self::default(),
        }
    }

    pub fn has_keypad(&self) -> bool {
        matches!(self, Self::Hit { .. } | Self::Quick { .. } | Self::Correct(_) | Self::Group)
    }

    pub fn href(&self) -> String {
        match self {
            Self::Welcome => "#/".to_owned(),
            Self::Sheet(None) => "#/sheet".to_owned(),
            Self::Sheet(Some(id)) => format!("#/sheet/{id}"),
            Self::Hit { attacker, victim, weapon, by_turn } => {
                let path = match victim {
                    None => "#/hit".to_owned(),
                    Some(Victim::Character(id)) => format!("#/hit/{id}"),
                    Some(Victim::Elsewhere) => "#/tell".to_owned(),
                };
                let Some(attacker) = attacker else { return path };
                let weapon = weapon.as_ref().map(|weapon| format!("&with={weapon}")).unwrap_or_default();
                format!("{path}?by={attacker}{weapon}{}", if *by_turn { "&turn" } else { "" })
            }
            Self::Quick { attacker: None } => "#/quick".to_owned(),
            Self::Quick { attacker: Some(id) } => format!("#/quick?by={id}"),
            Self::Correct(step) => format!("#/correct/{step}"),
            Self::Restore(point) => format!("#/restore/{}", point.key().replace(' ', "-")),
            Self::Characters => "#/characters".to_owned(),
            Self::Fight(None) => "#/fight".to_owned(),
            Self::Fight(Some(id)) => format!("#/fight/{id}"),
            Self::Fights => "#/fights".to_owned(),
            Self::Map => "#/map".to_owned(),
            Self::Forecast => "#/forecast".to_owned(),
            Self::Group => "#/group".to_owned(),
            Self::Log => "#/log".to_owned(),
            Self::More => "#/more".to_owned(),
            Self::Rules(None) => "#/rules".to_owned(),
            Self::Rules(Some(slug)) => format!("#/rules/{slug}"),
            Self::Catalogue => "#/catalogue".to_owned(),
            Self::Odds => "#/odds".to_owned(),
            Self::Dice => "#/dice".to_owned(),
            Self::Data => "#/data".to_owned(),
            Self::Import => "#/import".to_owned(),
            Self::Table => "#/table".to_owned(),
            Self::Campaigns => "#/campaigns".to_owned(),
            Self::Open(link) | Self::Join(link) => link.clone(),
        }
    }
}

#[test]
fn each_address_keeps_its_meaning() {
    let a = Id::from("a");
    let b = Id::from("b");
    for (address, route) in [
        ("#/", Route::Welcome),
        ("#/sheet", Route::Sheet(None)),
        ("#/sheet/a", Route::Sheet(Some(a.clone()))),
        ("#/hit", Route::HIT),
        ("#/hit/a?by=b", Route::hit(Some(b.clone()), Victim::Character(a))),
        ("#/tell?by=b", Route::hit(Some(b.clone()), Victim::Elsewhere)),
        (
            "#/hit?by=b&with=w&turn",
            Route::Hit { attacker: Some(b.clone()), victim: None, weapon: Some("w".into()), by_turn: true },
        ),
        ("#/quick?by=b", Route::Quick { attacker: Some(b) }),
        ("#/correct/7", Route::Correct(7)),
        (
            "#/restore/000000000000005-daily",
            Route::Restore(RestorePoint::new(5, gambeson_formats::save::Reason::Daily)),
        ),
        ("#/quick", Route::Quick { attacker: None }),
        ("#/characters", Route::Characters),
        ("#/fight", Route::Fight(None)),
        ("#/fight/f", Route::Fight(Some("f".into()))),
        ("#/fights", Route::Fights),
        ("#/map", Route::Map),
        ("#/forecast", Route::Forecast),
        ("#/group", Route::Group),
        ("#/log", Route::Log),
        ("#/more", Route::More),
        ("#/rules/halving", Route::Rules(Some("halving".to_owned()))),
        ("#/catalogue", Route::Catalogue),
        ("#/odds", Route::Odds),
        ("#/dice", Route::Dice),
        ("#/data", Route::Data),
        ("#/import", Route::Import),
        ("#/table", Route::Table),
        ("#/campaigns", Route::Campaigns),
        ("#/join/1/AB", Route::Join("#/join/1/AB".to_owned())),
        ("#/open/1/AB", Route::Open("#/open/1/AB".to_owned())),
    ] {
        assert_eq!((Route::read(address), route.href().as_str()), (route.clone(), address));
    }
    assert_eq!(Route::read("#/nowhere?&=%"), Route::Sheet(None));
}
