//! Each layer of the app uses only those after it, no screen uses another, and only `platform` calls the browser.
//!
//! It reads tokens, so it sees paths inside `html!` too. A re-export or a prelude is itself a path, and is held to
//! the same rule where it stands; and a path may not stop at a module that holds several layers or screens.
#![cfg(test)]

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::fs;
use std::path::Path;

const LAYERS: [&str; 7] = ["app", "screens", "editors", "state", "ui", "i18n", "platform"];
const BROWSER: [&str; 8] =
    ["web_sys", "js_sys", "wasm_bindgen", "wasm_bindgen_futures", "gloo_events", "gloo_timers", "idb", "getrandom"];
/// Ways to reach code without a path.
const BACK_DOORS: [&str; 3] = ["macro_use", "macro_export", "include"];

type ModulePath = Vec<String>;

fn is_ident(token: Option<&TokenTree>, word: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(ident)) if ident == word)
}

fn is_punct(token: Option<&TokenTree>, sign: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == sign)
}

/// Every whole path that `tokens` begin with, each after `so_far`. Braces give several.
fn paths(tokens: &[TokenTree], mut so_far: ModulePath) -> Vec<ModulePath> {
    match tokens.first() {
        Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Brace => {
            let inside: Vec<TokenTree> = group.stream().into_iter().collect();
            let branches = inside.split(|token| is_punct(Some(token), ',')).filter(|branch| !branch.is_empty());
            return branches.flat_map(|branch| paths(branch, so_far.clone())).collect();
        }
        Some(TokenTree::Ident(name)) => match name.to_string().as_str() {
            "crate" => so_far.clear(),
            "super" => _ = so_far.pop(),
            "self" => {}
            name => so_far.push(name.to_owned()),
        },
        _ => return vec![so_far],
    }
    if is_punct(tokens.get(1), ':') && is_punct(tokens.get(2), ':') {
        paths(&tokens[3..], so_far)
    } else {
        vec![so_far]
    }
}

fn may_use(from: &[String], to: &[String]) -> bool {
    let depth = |path: &[String]| LAYERS.iter().position(|layer| path.first().is_some_and(|first| first == layer));
    let (Some(own), Some(other)) = (depth(from), depth(to)) else { return false };
    match (LAYERS[own], LAYERS[other]) {
        ("screens", "screens") => from.len() > 1 && from.get(1) == to.get(1),
        _ => own <= other,
    }
}

fn faults_in(stream: TokenStream, module: &[String], faults: &mut Vec<String>) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let layer = module.first().map_or("", String::as_str);
    for (place, token) in tokens.iter().enumerate() {
        let before = |back: usize| place.checked_sub(back).and_then(|place| tokens.get(place));
        let after = tokens.get(place + 1);
        let goes_on_a_path = is_punct(before(1), ':') && is_punct(before(2), ':');
        match token {
            // The branches of a path have been read with its start.
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace && goes_on_a_path => {}
            TokenTree::Group(group) => {
                let inside = group.stream().to_string();
                let is_visibility = is_ident(before(1), "pub") && ["crate", "super"].contains(&inside.as_str());
                let mut module = module.to_vec();
                module.extend(before(1).filter(|_| is_ident(before(2), "mod")).map(TokenTree::to_string));
                if is_punct(before(1), '#') && inside.starts_with("path") {
                    faults.push("#[path]".to_owned());
                } else if !is_visibility {
                    faults_in(group.stream(), &module, faults);
                }
            }
            TokenTree::Ident(ident) if !goes_on_a_path => {
                let word = ident.to_string();
                let starts_a_path = word == "crate" || word == "super" || (word == "self" && is_punct(after, ':'));
                if starts_a_path {
                    let wrong = paths(&tokens[place..], module.to_vec()).into_iter().filter(|to| !may_use(module, to));
                    faults.extend(wrong.map(|to| format!("crate::{}", to.join("::"))));
                } else if BACK_DOORS.contains(&word.as_str())
                    || (BROWSER.contains(&word.as_str()) && layer != "platform")
                    || (word == "t" && is_punct(after, '!') && layer == "platform")
                    || (word == "yewdux" && ["ui", "i18n", "platform"].contains(&layer))
                {
                    faults.push(word);
                }
            }
            _ => {}
        }
    }
}

fn faults(module: &str, source: &str) -> Vec<String> {
    let module: ModulePath = module.split("::").map(str::to_owned).collect();
    let mut faults = Vec::new();
    faults_in(source.parse().unwrap(), &module, &mut faults);
    faults
}

/// Each file under `folder`, with its module's path.
fn sources(folder: &Path, module: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let own = if name == "mod" { module.to_owned() } else { format!("{module}::{name}") };
        if path.is_dir() {
            found.extend(sources(&path, &own));
        } else {
            found.push((own, fs::read_to_string(path).unwrap()));
        }
    }
    found
}

fn app_sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/src");
    LAYERS.iter().flat_map(|layer| sources(&root.join(layer), layer)).collect()
}

fn public_items(source: &str) -> Vec<String> {
    let name = |item: &syn::Item| {
        let (visibility, name) = match item {
            syn::Item::Fn(item) => (&item.vis, item.sig.ident.to_string()),
            syn::Item::Struct(item) => (&item.vis, item.ident.to_string()),
            syn::Item::Enum(item) => (&item.vis, item.ident.to_string()),
            syn::Item::Const(item) => (&item.vis, item.ident.to_string()),
            syn::Item::Static(item) => (&item.vis, item.ident.to_string()),
            syn::Item::Type(item) => (&item.vis, item.ident.to_string()),
            syn::Item::Trait(item) => (&item.vis, item.ident.to_string()),
            syn::Item::Mod(item) => (&item.vis, item.ident.to_string()),
            syn::Item::Use(item) => (&item.vis, "a re-export".to_owned()),
            _ => return None,
        };
        (!matches!(visibility, syn::Visibility::Inherited)).then_some(name)
    };
    syn::parse_file(source).unwrap().items.iter().filter_map(name).collect()
}

#[test]
fn each_layer_uses_only_those_after_it() {
    let sources = app_sources();
    assert!(sources.len() > 100);
    let mut found = Vec::new();
    for (module, source) in &sources {
        found.extend(faults(module, source).into_iter().map(|fault| format!("{module} uses {fault}")));
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn the_root_holds_the_layers_and_nothing_else() {
    let mut modules = Vec::new();
    for item in syn::parse_file(include_str!("../../../web/src/main.rs")).unwrap().items {
        match item {
            syn::Item::Mod(module) if module.content.is_none() => {
                assert_eq!(!module.attrs.is_empty(), module.ident == "i18n", "only t! is in scope everywhere");
                modules.push(module.ident.to_string());
            }
            syn::Item::Fn(function) => assert_eq!(function.sig.ident, "main"),
            _ => panic!("main.rs may hold only the layers and main"),
        }
    }
    let mut layers = LAYERS;
    layers.sort_unstable();
    modules.sort_unstable();
    assert_eq!(modules, layers);
}

#[test]
fn each_screen_has_one_entry_point() {
    let mut screens = 0;
    for (module, source) in app_sources() {
        if module.strip_prefix("screens::").is_some_and(|screen| !screen.contains("::")) {
            let mut public = public_items(&source);
            public.retain(|name| name != "Props");
            assert_eq!(public, ["Screen"], "{module}");
            screens += 1;
        }
    }
    assert!(screens > 10);
}

#[test]
fn every_way_round_the_rule_is_caught() {
    for (module, source) in [
        ("ui::button", "use crate::state::store;"),
        ("ui::button", "use crate::{i18n, state::{self, store}};"),
        ("ui::button", "fn f() { html! { <crate::editors::History /> } }"),
        ("ui::button", "use super::super::state;"),
        ("ui::button", "use self::super::super::state;"),
        ("ui::button", "mod inner { use super::super::super::state; }"),
        ("ui::button", "use crate::*;"),
        ("ui::button", "use crate as root;"),
        ("ui::button", "use crate::prelude::*;"),
        ("ui::button", "use yewdux::use_store;"),
        ("ui::prelude", "pub use crate::screens::sheet::Screen;"),
        ("ui", "macro_rules! m { () => { $crate::state::f() } }"),
        ("ui", "#[path = \"../state/store.rs\"] mod store;"),
        ("screens", "pub use self::fight::Screen;"),
        ("screens::sheet", "use crate::screens::fight;"),
        ("screens::sheet", "use crate::screens;"),
        ("screens::sheet", "use super::*;"),
        ("screens::sheet::notes", "use super::super::Shared;"),
        ("state", "#[macro_use] mod macros;"),
        ("state", "fn f() { web_sys::window(); }"),
        ("platform", "fn f() { t!(\"yes\"); }"),
    ] {
        assert_ne!(faults(module, source), [""; 0], "{module}: {source}");
    }
    let lawful = "use super::{notes, part::open}; use crate::{state::store, ui}; pub(super) fn f(self) { self.g() }";
    assert_eq!(faults("screens::sheet::armor", lawful), [""; 0]);
}
