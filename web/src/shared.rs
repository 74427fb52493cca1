//! State that outlives components: one value of each type, which redraws whoever reads it.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use yew::prelude::*;

struct Slot {
    kind: TypeId,
    value: Rc<dyn Any>,
    readers: Vec<Weak<UseForceUpdateHandle>>,
}

thread_local! {
    static SLOTS: RefCell<Vec<Slot>> = const { RefCell::new(Vec::new()) };
}

fn with_slot<R>(kind: TypeId, visit: impl FnOnce(&mut Slot) -> R) -> R {
    SLOTS.with_borrow_mut(|slots| {
        let place = slots.iter().position(|slot| slot.kind == kind).unwrap_or(slots.len());
        if place == slots.len() {
            slots.push(Slot { kind, value: Rc::new(()), readers: Vec::new() });
        }
        visit(&mut slots[place])
    })
}

fn read(kind: TypeId) -> Rc<dyn Any> {
    with_slot(kind, |slot| Rc::clone(&slot.value))
}

fn write(kind: TypeId, value: Rc<dyn Any>) {
    let readers: Vec<_> = with_slot(kind, |slot| {
        slot.value = value;
        slot.readers.retain(|reader| reader.strong_count() > 0);
        slot.readers.iter().filter_map(Weak::upgrade).collect()
    });
    readers.iter().for_each(|reader| reader.force_update());
}

pub trait Shared: Any + Clone + Default {
    fn get() -> Rc<Self> {
        read(TypeId::of::<Self>()).downcast().unwrap_or_default()
    }

    fn set(self) {
        write(TypeId::of::<Self>(), Rc::new(self));
        Self::changed();
    }

    /// Runs after each `set`.
    fn changed() {}

    /// For a change that no reader shows, or whose readers are redrawn anyway.
    fn set_unseen(self) {
        with_slot(TypeId::of::<Self>(), |slot| slot.value = Rc::new(self));
    }

    fn change(change: impl FnOnce(&mut Self)) {
        let mut value = Self::clone(&Self::get());
        change(&mut value);
        value.set();
    }
}

#[hook]
fn use_reader(kind: TypeId) {
    let redraw = use_force_update();
    use_memo((), move |()| {
        let reader = Rc::new(redraw);
        with_slot(kind, |slot| slot.readers.push(Rc::downgrade(&reader)));
        reader
    });
}

#[hook]
pub fn use_shared<T: Shared>() -> Rc<T> {
    use_reader(TypeId::of::<T>());
    T::get()
}
