//! Which language is spoken, and its messages.

use super::messages::{Messages, Value};
use crate::platform::{self, dom, intl, preference};
use crate::shared::Shared;
use crate::ui::toast;
use std::cell::RefCell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Language {
    pub tag: &'static str,
    /// In the language itself, so that anyone can find their own.
    pub name: &'static str,
    /// Changes with the file, so that one from another build is known.
    stamp: u32,
}

/// Passes over line ends, which a host may turn, and comments and spaces, which the release trims.
const fn stamp(text: &str) -> u32 {
    let (mut hash, mut rest, mut first_in_line) = (0_u32, text.as_bytes(), None);
    while let [byte, tail @ ..] = rest {
        first_in_line = match (*byte, first_in_line) {
            (b'\r' | b'\n', _) => None,
            (byte, None) => Some(byte),
            (_, first) => first,
        };
        if *byte != b' ' && !matches!(first_in_line, None | Some(b'#')) {
            hash = hash.wrapping_mul(31).wrapping_add(*byte as u32);
        }
        rest = tail;
    }
    hash
}

impl Language {
    pub const ALL: [Self; 3] = [
        Self { tag: "en", name: "English", stamp: stamp(include_str!("../../locales/en.ftl")) },
        Self { tag: "hu", name: "Magyar", stamp: stamp(include_str!("../../locales/hu.ftl")) },
        Self { tag: "ru", name: "Русский", stamp: stamp(include_str!("../../locales/ru.ftl")) },
    ];

    fn of(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| tag.split('-').next() == Some(language.tag))
    }
}

/// The language in use.
#[derive(Clone)]
pub struct Speech(pub Language);

impl Default for Speech {
    fn default() -> Self {
        Self(Language::ALL[0])
    }
}

impl Shared for Speech {}

thread_local! {
    static MESSAGES: RefCell<Messages> = RefCell::default();
}

pub(super) fn speak(source: String) {
    MESSAGES.set(Messages::read(source));
}

pub(super) fn format(id: &str, values: &[(&str, Value)]) -> Option<String> {
    MESSAGES.with_borrow(|messages| messages.format(id, values, &intl::plural))
}

/// Speaks the chosen language, or else the browser's, or else English. Says whether any could be loaded.
pub async fn start() -> bool {
    let english = Speech::default().0;
    let mut tags = preference::read("language").into_iter().chain(intl::languages());
    let wanted = tags.find_map(|tag| Language::of(&tag)).unwrap_or(english);
    if load(wanted).await {
        return true;
    }
    load(english).await.then(|| say_failed(wanted)).is_some()
}

pub fn switch(language: Language) {
    platform::spawn(async move {
        if load(language).await { preference::write("language", language.tag) } else { say_failed(language) }
    });
}

fn say_failed(language: Language) {
    toast::show(t!("language-failed", language = language.name));
}

async fn load(language: Language) -> bool {
    let path = format!("locales/{}.ftl", language.tag);
    let ours = |source: &String| stamp(source) == language.stamp;
    let mut source = platform::fetch_text(&path).await.filter(ours);
    if source.is_none() {
        // The query gets past a cache that holds an old one.
        source = platform::fetch_text(&format!("{path}?{}", language.stamp)).await.filter(ours);
    }
    let Some(source) = source else { return false };
    speak(source);
    toast::clear();
    dom::set_language(language.tag);
    Speech(language).set();
    true
}

#[test]
fn a_stamp_follows_the_messages_alone() {
    assert_eq!(stamp("## Gear\r\n\r\nmace = Mace #1\r\n"), stamp("mace=Mace #1\n"));
    assert_ne!(stamp("mace = Mace #1\n"), stamp("mace = Mace #2\n"));
}
