//! The one way in which a panel and its dialogs reach their form: by message.

use super::form::{Form, Loss, Message, Preview, Scene};
use crate::state;
use crate::state::store::use_table;
use crate::state::view::use_view;
use crate::state::{Route, live, store, toast, view};
use gambeson_rules::Id;
use gambeson_rules::play::{Strike, Table};
use std::cell::Cell;
use std::rc::Rc;
use yew::prelude::*;
use yewdux::{Context, Store};

impl Store for Form {
    fn new(_: &Context) -> Self {
        Self::default()
    }

    fn should_notify(&self, old: &Self) -> bool {
        self != old
    }
}

struct QuickCalcHome(Rc<Context>);

impl Store for QuickCalcHome {
    fn new(_: &Context) -> Self {
        let home = Context::new();
        home.set(Form::quick_calc(None));
        Self(Rc::new(home))
    }

    fn should_notify(&self, _: &Self) -> bool {
        false
    }
}

#[derive(Clone)]
pub struct BlowForm {
    /// Holds the form.
    home: Rc<Context>,
    pub(super) past: Option<Past>,
}

/// The moment of a blow that is not dealt now: one that is corrected, or one of a group's.
#[derive(Clone)]
pub struct Past {
    /// Just before it.
    pub table: Rc<Table>,
    pub fight: Option<Id>,
    /// The id of the main button's words.
    pub label: &'static str,
    pub done: Callback<Vec<Strike>>,
    pub cancel: Callback<()>,
}

/// A table that changes is a new one, so it is not looked into.
impl PartialEq for Past {
    fn eq(&self, other: &Self) -> bool {
        let Self { table, fight, label, done, cancel } = self;
        Rc::ptr_eq(table, &other.table)
            && (fight, label, done, cancel) == (&other.fight, &other.label, &other.done, &other.cancel)
    }
}

impl PartialEq for BlowForm {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.home, &other.home) && self.past == other.past
    }
}

impl BlowForm {
    /// The real hit, which waits while the user looks at another screen.
    pub fn real_hit() -> Self {
        Self { home: Rc::new(state::context()), past: None }
    }

    /// For another campaign, which may have the same ids.
    pub fn forget() {
        Self::real_hit().home.set(Form::default());
        Self::quick_calc().home.set(Form::quick_calc(None));
    }

    /// It too waits, apart from the real hit, while the user looks up a rule.
    pub fn quick_calc() -> Self {
        Self { home: Rc::clone(&state::context().get::<QuickCalcHome>().0), past: None }
    }

    /// `step` is the number of the one that is corrected.
    pub fn correction(step: u32, strikes: &[Strike], past: Past) -> Self {
        let form = Self { home: Rc::default(), past: Some(past) };
        form.home.set(Form::correction(step, strikes, &form.scene()));
        form
    }

    pub fn scene(&self) -> Scene {
        let view = view::now();
        let (table, fight) = match self.past.clone() {
            Some(Past { table, fight, .. }) => (table, fight),
            None => (store::table(), view.fight(&store::world()).map(|open| open.id)),
        };
        Scene {
            fight,
            sheet: view.sheet(table.world()).map(|sheet| sheet.who),
            beside_fight: view.has_panes() || (view.has_rail() && view.route == Route::Map),
            is_shared: live::now().playing.is_some() || live::now().open_table().is_some(),
            is_seat: live::now().playing.is_some(),
            table,
        }
    }

    /// The last one again, while its form and scene stand. So Apply takes what is drawn, and does not work it out anew.
    pub fn preview(&self) -> Rc<Preview> {
        thread_local!(static LAST: Cell<Option<(Rc<Form>, Rc<Preview>)>> = const { Cell::new(None) });
        let (form, scene) = (self.home.get::<Form>(), self.scene());
        let standing = LAST.take().filter(|(of, preview)| Rc::ptr_eq(of, &form) && preview.scene == scene);
        let preview = standing.map_or_else(|| Rc::new(Preview::new(&form, &scene)), |(_, preview)| preview);
        LAST.set(Some((form, Rc::clone(&preview))));
        preview
    }

    pub fn send(&self, message: Message) {
        let (after, loss) = self.home.get::<Form>().receive(message, &self.scene());
        match loss {
            Some(Loss::Volley) => toast::show(t!("volley-dropped")),
            Some(Loss::Attack) => toast::show(t!("attack-dropped")),
            Some(Loss::Adjustment) => toast::show(t!("adjustment-dropped")),
            None => {}
        }
        self.home.set(after);
    }

    /// Takes its attacker and target from the address, once for each visit.
    pub fn follow_address(&self) {
        let view = view::now();
        if let Route::Hit { attacker, victim, weapon, by_turn } = view.route.clone() {
            self.send(Message::Opened { visit: view.visit, attacker, victim, weapon, by_turn });
        }
    }

    /// A tap that sends `message`.
    pub fn tap(&self, message: Message) -> impl Fn() + use<> {
        let form = self.clone();
        move || form.send(message.clone())
    }

    /// For a control that gives a value.
    pub fn on<V: 'static>(&self, message: impl Fn(V) -> Message + 'static) -> Callback<V> {
        let form = self.clone();
        Callback::from(move |value| form.send(message(value)))
    }

    /// A tap that does `task` with this form, such as opening one of its dialogs.
    pub fn does(&self, task: fn(&Self)) -> impl Fn() + use<> {
        let form = self.clone();
        move || task(&form)
    }
}

/// What the form comes to, as it and the table change.
#[hook]
pub fn use_preview(form: &BlowForm) -> Rc<Preview> {
    use_table();
    use_view();
    let redraw = use_force_update();
    use_memo(form.clone(), |form| form.home.subscribe_silent(move |_: Rc<Form>| redraw.force_update()));
    form.preview()
}
