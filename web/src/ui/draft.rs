//! A form's own state, and the one way in which a dialog saves it.
//!
//! Saving turns the form into edits that name only what was changed. Whatever stops them, be it a wrong field or a
//! record that has gone, the dialog stays open with its typing and says why.

use super::{Dialog, DialogHost, Field, NumberInput};
use crate::platform::dom;
use crate::{i18n, platform};
use gambeson_rules::play::Refusal;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::prelude::*;

struct State<T> {
    form: RefCell<T>,
    tried: Cell<bool>,
    refusal: RefCell<Option<Refusal>>,
}

pub struct Draft<T> {
    state: Rc<State<T>>,
    redraw: UseForceUpdateHandle,
    close: Callback<()>,
}

impl<T> Clone for Draft<T> {
    fn clone(&self) -> Self {
        Self { state: Rc::clone(&self.state), redraw: self.redraw.clone(), close: self.close.clone() }
    }
}

#[hook]
pub fn use_draft<T: 'static, F: FnOnce() -> T>(start: F) -> Draft<T> {
    let state = use_ref(|| State { form: RefCell::new(start()), tried: Cell::new(false), refusal: RefCell::new(None) });
    let close = use_context::<DialogHost>().map(|host| host.close).unwrap_or_default();
    Draft { state, redraw: use_force_update(), close }
}

impl<T: Clone + 'static> Draft<T> {
    pub fn get(&self) -> T {
        self.state.form.borrow().clone()
    }

    /// Whether saving has been tried, after which what is missing counts as a problem.
    pub fn tried(&self) -> bool {
        self.state.tried.get()
    }

    /// Whether the dialog shows a refusal of the form as it now is.
    pub fn is_refused(&self) -> bool {
        self.state.refusal.borrow().is_some()
    }

    pub fn change(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.state.form.borrow_mut());
        self.state.refusal.take();
        self.redraw.force_update();
    }

    /// For a control that gives a value.
    pub fn on<V: 'static>(&self, change: impl Fn(&mut T, V) + 'static) -> Callback<V> {
        let draft = self.clone();
        Callback::from(move |value| draft.change(|form| change(form, value)))
    }

    pub fn tap<F: Fn(&mut T) + 'static>(&self, change: F) -> impl Fn() + use<T, F> {
        let draft = self.clone();
        move || draft.change(&change)
    }

    pub fn number(&self, label: String, input: fn(&mut T) -> &mut NumberInput) -> Field {
        let typed = self.on(move |form, text| input(form).text = text);
        input(&mut self.state.form.borrow_mut()).field(label, self.tried(), typed)
    }

    pub fn stepper(&self, label: String, input: fn(&mut T) -> &mut NumberInput) -> Field {
        let typed = self.on(move |form, text| input(form).text = text);
        input(&mut self.state.form.borrow_mut()).stepper(label, self.tried(), typed)
    }

    pub fn redraw(&self) {
        self.change(|_| ());
    }

    /// A dialog that shows why this form could not be saved.
    pub fn dialog(&self, title: String, body: Html) -> Dialog {
        Dialog::new(title, body).refusal(self.state.refusal.borrow().as_ref().map(i18n::refusal))
    }

    /// Saves and closes the dialog. `save` gives `None` while a field is wrong, and then every problem shows.
    ///
    /// It must read the form that it is given: after a slow drawing Yew pauses, and Enter can outrun the next one.
    pub fn save<V>(&self, save: impl Fn(&T) -> Option<Result<V, Refusal>> + 'static) -> Callback<()> {
        let close = self.close.clone();
        self.save_then(save, move |_| close.emit(()))
    }

    /// For a button that leads on to something else, which `then` opens once the form is saved.
    pub fn save_then<V>(
        &self,
        save: impl Fn(&T) -> Option<Result<V, Refusal>> + 'static,
        then: impl Fn(V) + 'static,
    ) -> Callback<()> {
        let draft = self.clone();
        Callback::from(move |()| match save(&draft.get()) {
            Some(Ok(saved)) => then(saved),
            unsaved => {
                draft.state.tried.set(true);
                draft.state.refusal.replace(unsaved.and_then(Result::err));
                draft.redraw.force_update();
                platform::later(0, || dom::focus("dialog [aria-invalid], dialog .problem"));
            }
        })
    }

    /// For a question whose answer goes to another form, and not to the table. The dialog closes before `take` runs.
    pub fn answer<V>(&self, read: impl Fn(&T) -> Option<V> + 'static, take: impl Fn(V) + 'static) -> Callback<()> {
        let close = self.close.clone();
        let take = move |answer| {
            close.emit(());
            take(answer);
        };
        self.save_then(move |form| read(form).map(Ok), take)
    }
}
