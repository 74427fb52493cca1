//! Builds Yew's nodes from a template and its values, as `gambeson_markup::html!` gives them.
//!
//! A template has a line for each step: `<tag` opens an element, `>` closes it, and `*` is a child. After a tag come
//! its attributes, each after a tab: `name=text` is fixed, `name` takes a value, and `!` takes a listener.

use std::{cell::RefCell, rc::Rc};
use yew::html::IntoPropValue;
use yew::virtual_dom::{AttributeOrProperty, Attributes, Listener, VList, VTag};
use yew::{AttrValue, Html};

pub trait Child {
    fn into_html(self) -> Html;
}

macro_rules! children {
    ($($kind:ty),*) => {$(
        impl Child for $kind {
            fn into_html(self) -> Html {
                self.into()
            }
        }
    )*};
}
children!(Html, String, &String, &str, u32, &u32);

impl<T: Child> Child for Option<T> {
    fn into_html(self) -> Html {
        self.map(T::into_html).unwrap_or_default()
    }
}

enum Given {
    Child(Html),
    Value(Option<AttrValue>),
    Listener(Rc<dyn Listener>),
}

enum Step {
    /// The tag, its attributes with their fixed texts, and the names of those that the page is given.
    Open(&'static str, Vec<(&'static str, Option<&'static str>)>, &'static [&'static str]),
    Close,
    Child,
}

/// Each template is read once. Yew also compares attributes quickly only where their names are at one address.
fn steps(template: &'static str) -> &'static [Step] {
    type Address = (usize, usize);
    thread_local!(static READ: RefCell<Vec<(Address, &'static [Step])>> = const { RefCell::new(Vec::new()) });
    let step = |line: &'static str| {
        let mut words = line.split('\t');
        let Some(tag) = words.next().and_then(|word| word.strip_prefix('<')) else {
            return if line == "*" { Step::Child } else { Step::Close };
        };
        let attribute =
            |word: &'static str| word.split_once('=').map_or((word, None), |(name, text)| (name, Some(text)));
        let attributes: Vec<_> = words.map(attribute).collect();
        let names = attributes.iter().map(|(name, _)| *name).filter(|name| !matches!(*name, "key" | "!"));
        Step::Open(tag, attributes.clone(), names.collect::<Vec<_>>().leak())
    };
    READ.with_borrow_mut(|read| {
        let address = (template.as_ptr().addr(), template.len());
        let place = read.binary_search_by_key(&address, |(other, _)| *other);
        let place = place.unwrap_or_else(|place| {
            read.insert(place, (address, template.split('\n').map(step).collect::<Vec<_>>().leak()));
            place
        });
        read[place].1
    })
}

/// Boxed, so that each call passes one word.
pub struct Markup(Box<(&'static str, Vec<Given>)>);

impl Markup {
    #[inline(never)]
    pub fn new(template: &'static str) -> Self {
        Self(Box::new((template, Vec::new())))
    }

    #[inline(never)]
    fn with(mut self, given: Given) -> Self {
        self.0.1.push(given);
        self
    }

    #[inline(never)]
    pub fn child(self, child: impl Child) -> Self {
        self.with(Given::Child(child.into_html()))
    }

    /// `None` leaves the attribute out.
    #[inline(never)]
    pub fn value(self, value: impl IntoPropValue<Option<AttrValue>>) -> Self {
        self.with(Given::Value(value.into_prop_value()))
    }

    pub fn listener(self, listener: impl Listener + 'static) -> Self {
        self.with(Given::Listener(Rc::new(listener)))
    }

    pub fn html(self) -> Html {
        let (template, given) = *self.0;
        children(&mut steps(template).iter(), &mut given.into_iter())
    }
}

/// What stands before the next step that closes.
fn children(steps: &mut std::slice::Iter<'_, Step>, given: &mut std::vec::IntoIter<Given>) -> Html {
    let mut nodes = Vec::new();
    loop {
        match steps.next() {
            None | Some(Step::Close) => break,
            Some(Step::Child) => {
                nodes.extend(if let Some(Given::Child(child)) = given.next() { Some(child) } else { None })
            }
            Some(Step::Open("", ..)) => nodes.push(children(steps, given)),
            Some(Step::Open(name, attributes, keys)) => {
                let (mut tag, mut values) = (VTag::new(*name), Vec::with_capacity(keys.len()));
                for &(name, text) in attributes {
                    match text.map(|text| Given::Value(Some(AttrValue::Static(text)))).or_else(|| given.next()) {
                        Some(Given::Value(key)) if name == "key" => tag.key = key.map(|key| key.as_str().into()),
                        Some(Given::Value(value)) => values.push(value.map(AttributeOrProperty::Attribute)),
                        Some(Given::Listener(listener)) => _ = tag.add_listener(listener),
                        _ => {}
                    }
                }
                tag.attributes = Attributes::Dynamic { keys, values: values.into() };
                let inside = children(steps, given);
                tag.children_mut().into_iter().for_each(|children| *children = inside.clone());
                nodes.push(tag.into());
            }
        }
    }
    if nodes.len() == 1 { nodes.remove(0) } else { VList::with_children(nodes, None).into() }
}
