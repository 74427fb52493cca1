//! A form's own state, apart from the value that it will save.

use super::{Field, NumberInput, dialog};
use crate::platform::{self, dom};
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::prelude::*;

pub struct Draft<T> {
    state: Rc<(RefCell<T>, Cell<bool>)>,
    redraw: UseForceUpdateHandle,
}

impl<T> Clone for Draft<T> {
    fn clone(&self) -> Self {
        Self { state: Rc::clone(&self.state), redraw: self.redraw.clone() }
    }
}

#[hook]
pub fn use_draft<T: 'static, F: FnOnce() -> T>(start: F) -> Draft<T> {
    let slot = use_slot();
    let state = slot.take().and_then(|state| state.downcast().ok());
    let state = state.unwrap_or_else(|| Rc::new((RefCell::new(start()), Cell::new(false))));
    slot.set(Some(state.clone()));
    Draft { state, redraw: use_force_update() }
}

/// Not generic, so that it is compiled once.
#[hook]
fn use_slot() -> Rc<Cell<Option<Rc<dyn Any>>>> {
    use_ref(Cell::default)
}

impl<T: Clone + 'static> Draft<T> {
    pub fn get(&self) -> T {
        self.state.0.borrow().clone()
    }

    /// Whether saving has been tried, after which what is missing counts as a problem.
    pub fn tried(&self) -> bool {
        self.state.1.get()
    }

    pub fn change(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.state.0.borrow_mut());
        self.redraw.force_update();
    }

    /// For a control that gives a value.
    pub fn on<V: 'static>(&self, change: impl Fn(&mut T, V) + 'static) -> Callback<V> {
        let draft = self.clone();
        Callback::from(move |value| draft.change(|state| change(state, value)))
    }

    pub fn tap<F: Fn(&mut T) + 'static>(&self, change: F) -> impl Fn() + use<T, F> {
        let draft = self.clone();
        move || draft.change(&change)
    }

    pub fn number(&self, label: String, input: fn(&mut T) -> &mut NumberInput) -> Field {
        let typed = self.on(move |state, text| input(state).text = text);
        input(&mut self.state.0.borrow_mut()).field(label, self.tried(), typed)
    }

    pub fn stepper(&self, label: String, input: fn(&mut T) -> &mut NumberInput) -> Field {
        let typed = self.on(move |state, text| input(state).text = text);
        input(&mut self.state.0.borrow_mut()).stepper(label, self.tried(), typed)
    }

    /// `save` gives `None` while a field is wrong, and then every problem shows. `Some(true)` closes the dialog.
    pub fn submit(&self, save: impl Fn(&T) -> Option<bool> + 'static) -> Callback<()> {
        let draft = self.clone();
        Callback::from(move |()| match save(&draft.get()) {
            Some(true) => dialog::close(),
            Some(false) => {}
            None => {
                draft.state.1.set(true);
                draft.redraw.force_update();
                platform::later(0, || dom::focus("dialog [aria-invalid], dialog .problem"));
            }
        })
    }
}
