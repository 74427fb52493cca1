//! To Yew, every component of the app is the one here, so that its machinery is compiled once.

use std::{any::Any, rc::Rc};
use yew::functional::{FunctionProvider, HookContext};
use yew::prelude::*;
use yew::virtual_dom::{Key, VComp, VList};

#[derive(Properties)]
struct Erased {
    props: Rc<dyn Any>,
    run: fn(&mut HookContext, &dyn Any) -> HtmlResult,
    same: fn(&dyn Any, &dyn Any) -> bool,
}

impl PartialEq for Erased {
    fn eq(&self, other: &Self) -> bool {
        (self.same)(&*self.props, &*other.props)
    }
}

impl Hook for &Erased {
    type Output = HtmlResult;

    fn run(self, context: &mut HookContext) -> HtmlResult {
        (self.run)(context, &*self.props)
    }
}

/// Yew runs whatever a function named `use_` returns.
fn use_erased(erased: &Erased) -> &Erased {
    erased
}

#[component]
fn AnyComponent(erased: &Erased) -> HtmlResult {
    use_erased(erased)
}

pub fn of<C: FunctionProvider<Properties: 'static>>(props: C::Properties, key: Option<Key>) -> Html {
    let erased = Erased {
        props: Rc::new(props),
        run: |context, props| props.downcast_ref().map_or(Ok(Html::default()), |props| C::run(context, props)),
        same: |one, other| one.downcast_ref::<C::Properties>() == other.downcast_ref(),
    };
    node(erased, key)
}

/// The inner key tells components apart, so that one never inherits another's hooks.
#[inline(never)]
fn node(erased: Erased, key: Option<Key>) -> Html {
    let kind = Key::from(erased.run as usize);
    VList::with_children(vec![VComp::new::<AnyComponent>(Rc::new(erased), Some(kind)).into()], key).into()
}
