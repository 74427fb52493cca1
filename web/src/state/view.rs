//! Where the user is: the route, the sheet and the fight that were open last, and the room on the screen.

use super::{OpenFight, Pane, Route, Sheet, Victim, dialog, live, store, toast};
use crate::i18n::Language;
use crate::platform;
use crate::platform::{address, campaign, dom, preference};
use gambeson_rules::play::World;
use gambeson_rules::{Id, Stage};
use std::rc::Rc;
use yew::prelude::*;
use yewdux::{Context, Store};

/// One arrival at a route.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Visit {
    pub number: u32,
    /// A button sent the user here to begin something. A link or Back returns to what was there.
    pub begins: bool,
}

/// What goes on paper.
#[derive(Clone, Copy, PartialEq)]
pub enum Paper {
    OpenSheet,
    BlankSheet,
    Tables,
}

/// The pages of a sheet.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum SheetTab {
    #[default]
    Combat,
    Skills,
    Pack,
    Notes,
}

impl SheetTab {
    pub const ALL: [Self; 4] = [Self::Combat, Self::Skills, Self::Pack, Self::Notes];

    fn remembered() -> Self {
        let place = preference::read(&campaign::own("sheet-tab")).and_then(|place| place.parse::<usize>().ok());
        place.and_then(|place| Self::ALL.get(place).copied()).unwrap_or_default()
    }
}

/// Who struck whom on the hit screen.
#[derive(Clone, PartialEq)]
pub struct LastAttack {
    pub attacker: Id,
    pub victim: Victim,
}

#[derive(Clone, PartialEq)]
pub struct View {
    pub route: Route,
    pub visit: Visit,
    /// How many screens fit side by side.
    columns: u32,
    /// The fight or the sheet, whichever the user went to last.
    chosen: Option<Pane>,
    /// A spectator has no use for panes.
    watching: bool,
    pub campaign: Id,
    pub language: Language,
    pub paper: Option<Paper>,
    pub sheet_tab: SheetTab,
    pub last_attack: Option<LastAttack>,
    /// The user has gone from a map to the list, so the fight opens as that.
    pub prefers_list: bool,
    sheet: Option<Id>,
    fight: Option<Id>,
}

fn remembered(name: &str) -> Option<Id> {
    preference::read(&campaign::own(name)).map(|id| id.as_str().into())
}

impl Store for View {
    fn new(_: &Context) -> Self {
        Self {
            route: Route::default(),
            visit: Visit::default(),
            columns: dom::columns(),
            chosen: None,
            watching: false,
            campaign: campaign::current(),
            language: Language::ALL[0],
            paper: None,
            sheet_tab: SheetTab::remembered(),

            last_attack: None,
            prefers_list: false,
            sheet: remembered("sheet"),
            fight: remembered("fight"),
        }
    }

    fn should_notify(&self, old: &Self) -> bool {
        self != old
    }
}

impl View {
    /// If the character who was open last is gone, the first that is left.
    pub fn sheet(&self, world: &World) -> Option<Sheet> {
        let last = self.sheet.as_ref().and_then(|id| Sheet::of(world, id));
        last.or_else(|| Sheet::lasting(world).into_iter().next())
    }

    /// If the fight that was open last is gone, any that is not over.
    pub fn fight(&self, world: &World) -> Option<OpenFight> {
        let last = self.fight.as_ref().and_then(|id| OpenFight::of(world, id));
        last.or_else(|| OpenFight::of(world, world.fights().find(|(_, fight)| fight.stage != Stage::Over)?.0))
    }

    /// The screens that stand side by side. It is empty where one stands alone.
    pub fn panes(&self, world: &World) -> Vec<Pane> {
        match self.has_panes() {
            true => Pane::arranged(self.columns, self.chosen, self.fight(world).is_some()),
            false => Vec::new(),
        }
    }

    pub fn shows(&self, pane: Pane, world: &World) -> bool {
        self.panes(world).contains(&pane)
    }

    /// Whether the blow of the address is dealt in the fight, and not from a sheet.
    pub fn is_in_a_fight(&self, world: &World) -> bool {
        self.chosen != Some(Pane::Sheet) && self.fight(world).is_some()
    }

    /// Whether the links stand in a tall rail, which has room for more of them.
    pub fn has_rail(&self) -> bool {
        self.columns > 1
    }

    pub fn has_panes(&self) -> bool {
        self.columns > 1
            && !self.watching
            && matches!(self.route, Route::Sheet(_) | Route::Hit { .. } | Route::Quick { .. } | Route::Fight(_))
    }

    fn set_route(&mut self, route: Route) {
        if let Route::Hit { attacker, victim: Some(victim), .. } = &route {
            self.last_attack = attacker.clone().map(|attacker| LastAttack { attacker, victim: victim.clone() });
        }
        match route {
            Route::Sheet(_) => self.chosen = Some(Pane::Sheet),
            Route::Fight(_) => self.chosen = Some(Pane::Fight),
            Route::Map => (self.chosen, self.prefers_list) = (Some(Pane::Fight), false),
            _ => {}
        }
        self.route = route;
    }
}

/// Whether this device has nothing yet but the sample.
pub fn is_newcomer() -> bool {
    let (world, live) = (store::world(), live::now());
    world.has_only_the_sample() && live.playing.is_none() && live.hosting.is_none() && campaign::listed().len() < 2
}

pub fn now() -> Rc<View> {
    super::get()
}

#[hook]
pub fn use_view() -> Rc<View> {
    super::use_store()
}

/// Says whether any language could be loaded.
pub async fn start() -> bool {
    let wanted = Language::wanted();
    let english = Language::ALL[0];
    if !speak(wanted).await {
        if !speak(english).await {
            return false;
        }
        say_failed(wanted);
    }
    let follow_address = || arrive(Route::read(&address::hash()), false);
    address::watch(follow_address, dialog::is_open);
    dom::watch_width(|| super::change(|view: &mut View| view.columns = dom::columns()));
    follow_address();
    true
}

async fn speak(language: Language) -> bool {
    let loaded = language.load().await;
    if loaded {
        toast::clear();
        super::change(|view: &mut View| view.language = language);
    }
    loaded
}

fn say_failed(language: Language) {
    toast::show(t!("language-failed", language = language.name));
}

/// `drawn` runs once the screen is in that language.
pub fn choose_language(language: Language, drawn: fn()) {
    platform::spawn(async move {
        if speak(language).await {
            language.remember();
            platform::later(0, drawn);
        } else {
            say_failed(language);
        }
    });
}

fn arrive(route: Route, begins: bool) {
    dialog::close();
    // A remark from the welcome would cover a newcomer's first hit.
    if now().route == Route::Welcome && route.has_keypad() {
        toast::clear();
    }
    match &route {
        Route::Sheet(Some(id)) => show_sheet(id),
        Route::Sheet(None) => forget_anothers_sheet(),
        Route::Fight(Some(id)) => show_fight(id),
        Route::Hit { attacker, victim, .. } if begins => {
            attacker.iter().chain(victim.as_ref().and_then(Victim::id)).for_each(show_beside);
        }
        _ => {}
    }
    super::change(|view: &mut View| {
        view.visit = Visit { number: view.visit.number + 1, begins };
        view.paper = None;
        view.set_route(route);
    });
}

impl Route {
    pub fn go(&self) {
        address::push(&self.href());
        arrive(self.clone(), true);
    }

    /// Goes there without a step for Back.
    pub fn replace(&self) {
        address::replace(&self.href());
        arrive(self.clone(), true);
    }

    /// Makes the address say what the screen already shows, so that a reload finds it.
    pub fn note(&self) {
        if now().route != *self {
            address::replace(&self.href());
            super::change(|view: &mut View| view.set_route(self.clone()));
        }
    }
}

pub fn show_sheet(id: &Id) {
    preference::write(&campaign::own("sheet"), id.as_str());
    super::change(|view: &mut View| view.sheet = Some(id.clone()));
}

/// For a player, Sheet means their own, though Open play has let them look at another.
fn forget_anothers_sheet() {
    let live = live::now();
    super::change(|view: &mut View| _ = view.sheet.take_if(|id| !live.acts_for(id)));
}

pub(super) fn show_fight(id: &Id) {
    if now().fight.as_ref() != Some(id) {
        preference::write(&campaign::own("fight"), id.as_str());
        super::change(|view: &mut View| view.fight = Some(id.clone()));
    }
}

pub(super) fn set_watching(watching: bool) {
    let before = now();
    super::change(|view: &mut View| view.watching = watching);
    // The app opens on a sheet, and a spectator has none.
    if watching && !before.watching && matches!(before.route, Route::Welcome | Route::Sheet(None)) {
        Route::Fight(None).replace();
    }
}

pub(super) fn change_campaign() {
    dialog::close();
    super::change(|view: &mut View| {
        view.campaign = campaign::current();
        view.sheet = remembered("sheet");
        view.fight = remembered("fight");
        view.last_attack = None;
        view.sheet_tab = SheetTab::remembered();
    });
}

/// On a wide screen, makes this the sheet that opens beside the blow.
pub fn show_beside(who: &Id) {
    if now().columns > 1 && store::world().character(who).is_ok() && live::now().acts_for(who) {
        show_sheet(who);
    }
}

pub fn show_list() {
    super::change(|view: &mut View| view.prefers_list = true);
    Route::Fight(None).go();
}

pub fn turn_to(tab: SheetTab) {
    preference::write(&campaign::own("sheet-tab"), &(tab as usize).to_string());
    super::change(|view: &mut View| view.sheet_tab = tab);
}

pub fn lay_out(paper: Paper) {
    super::change(|view: &mut View| view.paper = Some(paper));
}
