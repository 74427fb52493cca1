//! Which language is spoken, and its messages.

use super::Worded;
use super::messages::{Messages, Value};
use super::stamp::{HALF, stamp};
use crate::platform::parts::{self, Fetching};
use crate::platform::{self, dom, intl, preference};
use gambeson_rules::Name;
use std::cell::{Cell, RefCell};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Language {
    pub tag: &'static str,
    /// In the language itself, so that anyone can find their own.
    pub name: &'static str,
    /// Changes with the file, so that one from another build is known.
    stamp: u32,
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

    /// The one that was chosen on this device, or else the browser's, or else English.
    pub fn wanted() -> Self {
        let mut tags = preference::read("language").into_iter().chain(intl::languages());
        tags.find_map(|tag| Self::of(&tag)).unwrap_or(Self::ALL[0])
    }

    pub fn remember(self) {
        preference::write("language", self.tag);
    }

    async fn fetch_from(self, path: String) -> Option<String> {
        let ours = |source: &String| {
            let of_whole = source.lines().next().and_then(|line| line.strip_prefix(HALF)?.parse().ok());
            of_whole.unwrap_or_else(|| stamp(source)) == self.stamp
        };
        let mut source = platform::fetch_text(&path).await.filter(ours);
        if source.is_none() {
            // The query gets past a cache that holds an old one.
            source = platform::fetch_text(&format!("{path}?{}", self.stamp)).await.filter(ours);
        }
        source
    }

    /// All its messages, or on a site that comes in parts, the names and those of the first part.
    async fn fetch(self) -> Option<String> {
        self.fetch_from(platform::locale_path(self.tag)).await
    }

    /// `first` with the other half, if it lacks one.
    async fn whole(self, first: String) -> Option<String> {
        let Some(first) = first.strip_prefix(HALF) else { return Some(first) };
        Some(format!("#{first}{}", self.fetch_from(format!("later/{}", platform::locale_path(self.tag))).await?))
    }

    /// Fetches its messages and speaks it from now on. Says whether that worked.
    pub async fn load(self) -> bool {
        let Some(mut source) = self.fetch().await else { return false };
        if HAS_LATER_PARTS.get() {
            let Some(whole) = self.whole(source).await else { return false };
            source = whole;
        }
        speak(source);
        TAG.set(self.tag);
        intl::set_language(self.tag);
        dom::set_language(self.tag);
        true
    }
}

/// The languages that are not spoken, to know a stock name in any of them.
#[derive(Default)]
pub struct OtherLanguages(Vec<Messages>);

impl OtherLanguages {
    /// Those that can be fetched.
    pub async fn besides(spoken: Language) -> Self {
        let mut others = Vec::new();
        for language in Language::ALL.into_iter().filter(|language| *language != spoken) {
            others.extend(language.fetch().await.map(Messages::read));
        }
        Self(others)
    }

    /// In the language that is spoken, and then in the others.
    pub fn spellings(&self, name: &Name) -> Vec<String> {
        let elsewhere = |messages: &Messages| match name {
            Name::Stock(key) => messages.format(&format!("name-{key}"), &[], &intl::plural),
            Name::Own(_) | Name::Numbered(..) => None,
        };
        let game = super::game();
        let of_game = if let Name::Stock(key) = name { game.words.names.get(key.as_str()) } else { None };
        let of_game = of_game.into_iter().flat_map(|text| text.iter().map(|(_, word)| word.clone()));
        [name.worded()].into_iter().chain(of_game).chain(self.0.iter().filter_map(elsewhere)).collect()
    }
}

thread_local! {
    static MESSAGES: RefCell<Messages> = RefCell::default();
    static TAG: Cell<&'static str> = const { Cell::new("en") };
    static HAS_LATER_PARTS: Cell<bool> = const { Cell::new(false) };
}

/// The messages of the parts after the first. It begins at once, so that they come while the part does.
pub fn fetch_later_words() -> Fetching {
    HAS_LATER_PARTS.set(true);
    let first =
        MESSAGES.with_borrow(|messages| messages.source().starts_with(HALF).then(|| messages.source().to_owned()));
    let Some((first, language)) = first.zip(Language::of(tag())) else { return Box::pin(async { Ok(()) }) };
    parts::begin(async move {
        let whole = language.whole(first).await?;
        // Another language may have been chosen meanwhile, and then it came whole.
        (tag() == language.tag).then(|| speak(whole));
        Some(())
    })
}

pub fn tag() -> &'static str {
    TAG.get()
}

pub(super) fn speak(source: String) {
    MESSAGES.set(Messages::read(source));
}

pub(super) fn format(id: &str, values: &[(&str, Value)]) -> Option<String> {
    MESSAGES.with_borrow(|messages| messages.format(id, values, &intl::plural))
}

#[test]
fn a_stamp_follows_the_messages_alone() {
    assert_eq!(stamp("## Gear\r\n\r\nmace = Mace #1\r\n"), stamp("mace=Mace #1\n"));
    assert_ne!(stamp("mace = Mace #1\n"), stamp("mace = Mace #2\n"));
}
