//! A tree to a template, and the calls that fill it.

use crate::parse::{Attribute, Node, Tag, spelled};
use proc_macro2::TokenStream;
use quote::quote;

/// Yew sets these through properties of its own, so such an element is left to Yew's macro.
const LEFT_TO_YEW: [&str; 4] = ["value", "checked", "selected", "ref"];

#[derive(Default)]
struct Template {
    lines: Vec<String>,
    calls: TokenStream,
}

pub fn nodes(nodes: Vec<Node>) -> TokenStream {
    let mut template = Template::default();
    let mut values: Vec<TokenStream> = nodes.into_iter().filter_map(|node| template.add(node)).collect();
    let (text, calls) = (template.lines.join("\n"), template.calls);
    match &template.lines[..] {
        [] => quote!(::yew::Html::default()),
        [_] if values.len() == 1 => {
            let value = values.remove(0);
            quote!(crate::ui::markup::Child::into_html(#value))
        }
        _ => quote!(crate::ui::markup::Markup::new(#text) #calls .html()),
    }
}

impl Template {
    /// Gives the node's expression, unless it is part of the template.
    fn add(&mut self, node: Node) -> Option<TokenStream> {
        let value = match node {
            Node::Value(value) => value,
            Node::Each(values) => quote!(::yew::Html::from_iter(#values)),
            Node::If(condition, shown, otherwise) => {
                let (shown, otherwise) = (nodes(shown), nodes(otherwise));
                quote!(if #condition { #shown } else { #otherwise })
            }
            Node::Tag(tag) => {
                let name = spelled(&tag.name);
                let own = |attribute: &Attribute| LEFT_TO_YEW.contains(&spelled(&attribute.name).as_str());
                if !name.starts_with('@') && name.contains(char::is_uppercase) {
                    component(tag)
                } else if tag.attributes.iter().any(own) {
                    by_yew(tag)
                } else {
                    self.element(&name, tag);
                    return None;
                }
            }
        };
        self.lines.push("*".to_owned());
        self.calls.extend(quote!(.child(#value)));
        Some(value)
    }

    fn element(&mut self, name: &str, tag: Tag) {
        let mut line = format!("<{name}");
        for Attribute { name, value } in tag.attributes {
            let (key, literal) = (spelled(&name), value.to_string());
            let fixed = literal.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
            if let Some(text) = fixed.filter(|text| !text.contains(['"', '\\'])) {
                line += &format!("\t{key}={text}");
            } else if key.starts_with("on") {
                line += "\t!";
                self.calls.extend(quote!(.listener(::yew::html::#name::Wrapper::new(::yew::Callback::from(#value)))));
            } else {
                line += &format!("\t{key}");
                self.calls.extend(quote!(.value(#value)));
            }
        }
        self.lines.push(line);
        tag.children.into_iter().for_each(|child| _ = self.add(child));
        self.lines.push(">".to_owned());
    }
}

fn by_yew(Tag { name, attributes, children, .. }: Tag) -> TokenStream {
    let attributes = attributes.into_iter().map(|Attribute { name, value }| quote!(#name={#value}));
    if children.is_empty() {
        return quote!(::yew::html!(<#name #(#attributes)* />));
    }
    let children = nodes(children);
    quote!(::yew::html!(<#name #(#attributes)*>{#children}</#name>))
}

fn component(Tag { name, attributes, base, .. }: Tag) -> TokenStream {
    let (keys, fields): (Vec<_>, Vec<_>) = attributes.into_iter().partition(|one| spelled(&one.name) == "key");
    let key = keys.first().map_or(quote!(None), |Attribute { value, .. }| quote!(Some((#value).into())));
    let props = base.unwrap_or_else(|| {
        let given = fields.iter().map(|Attribute { name, value }| quote!(#name: ::yew::html::IntoPropValue::into_prop_value(#value)));
        match fields[..] {
            [] => quote!(()),
            _ => quote!({ type Given = <#name as ::yew::functional::FunctionProvider>::Properties; Given { #(#given),* } }),
        }
    });
    quote!(crate::ui::component::of::<#name>(#props, #key))
}
