//! The words of a list. Each entry has the English, Hungarian and Russian that we write, then others that we read.

use gambeson_rules::hit::DamageType;
use gambeson_rules::{Arrow, Delivery, Material, folded};
use std::collections::BTreeMap;
use std::sync::LazyLock;

pub(super) type Words<T> = [(T, &'static str)];

/// In the order of each entry's words.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Language {
    English,
    Hungarian,
    Russian,
}

/// What a column can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    Name,
    Dice,
    Type,
    Delivery,
    Piercing,
    Protection,
    Material,
    Parts,
    Encumbrance,
    Heavy,
    Reach,
    Skill,
    Range,
    Cost,
    Ammunition,
}

impl Column {
    pub const ALL: &[Self] = &[
        Self::Name,
        Self::Dice,
        Self::Type,
        Self::Delivery,
        Self::Piercing,
        Self::Protection,
        Self::Material,
        Self::Parts,
        Self::Encumbrance,
        Self::Heavy,
        Self::Reach,
        Self::Skill,
        Self::Range,
        Self::Cost,
        Self::Ammunition,
    ];
}

pub(super) const COLUMNS: &Words<Column> = &[
    (
        Column::Name,
        "Name|Név|Название|weapon|armor|armour|item|megnevezés|fegyver|páncél|vért|имя|оружие|доспех|доспехи|наименование",
    ),
    (Column::Dice, "Damage|Sebzés|Ущерб|dice|damage dice|kocka|урон|кости"),
    (Column::Type, "Type|Típus|Тип|damage type|fajta|sebzés típusa|вид|тип ущерба|тип урона"),
    (Column::Delivery, "Use|Használat|Применение|delivery"),
    (Column::Piercing, "Armor-piercing|Páncéltörő|Бронебойный|armour-piercing|piercing|бронебойное"),
    (Column::Protection, "Protection|SFÉ|Броня|value|Sebzés Felfogó Érték|védelem|защита|armor|armour|páncél"),
    (Column::Material, "Material|Anyag|Материал"),
    (Column::Parts, "Parts|Testrészek|Части тела|covers|body parts|testrész|részek|части|закрывает"),
    (Column::Encumbrance, "Encumbrance|MGT|Скованность|Mozgás Gátló Tényező"),
    (Column::Heavy, "Heavy|Nehéz|Тяжёлый"),
    (Column::Reach, "Guards|Védett részek|Прикрывает|reach"),
    (Column::Skill, "Skill|Képzettség|Мастерство|навык|умение"),
    (Column::Range, "Range|Lőtáv|Дальность|hatótáv|hatótávolság|дистанция"),
    // Not "Cost", which is a price, nor "AP", which may be armor-piercing.
    (Column::Cost, "Action points|Akciópont|Пункты действия|AP cost|akciópontok|ПД"),
    (Column::Ammunition, "Ammunition|Lövedék|Боеприпасы|ammo|lőszer|боеприпас"),
];

/// The ids of the sample skills that weapons have.
pub(super) const SKILLS: &Words<&str> = &[
    ("swords", "Swords|Kardvívás|Мечи|sword"),
    ("axes_and_maces", "Axes and maces|Balták, buzogányok|Топоры и булавы"),
    ("polearms", "Polearms|Szálfegyverek|Древковое оружие|polearm"),
    ("brawling", "Brawling|Verekedés|Драка"),
    ("bows", "Bows|Íjászat|Луки|archery"),
    ("throwing", "Throwing|Hajítás|Метание"),
];

pub(super) const TYPES: &Words<DamageType> = &[
    (DamageType::Cut, "cut|vágó|рубящий|cutting|slash|slashing|cu|vágás|рубящее|режущий"),
    (DamageType::Stab, "stab|szúró|колющий|stabbing|piercing|thrust|impaling|imp|szúrás|колющее"),
    (DamageType::Blunt, "blunt|zúzó|дробящий|crushing|bludgeoning|crush|cr|zúzás|дробящее"),
];

pub(super) const DELIVERIES: &Words<Delivery> = &[
    (Delivery::Hand, "hand|kézi|в руке|melee|hand weapon|kézifegyver|ручное"),
    (Delivery::Thrown, "thrown|dobott|бросок|sling|dobva|hajító|метательное|праща"),
    (Delivery::Shot(Arrow::Ordinary), "bow|íj|лук|crossbow|shot|arrow|számszeríj|lőfegyver|арбалет|стрела"),
    (Delivery::Shot(Arrow::Piercing), "armor-piercing arrow|páncéltörő vessző|бронебойная стрела"),
    (Delivery::Natural, "natural|természetes|природное"),
    (Delivery::BareHands, "bare hands|puszta kéz|голые руки|unarmed"),
];

/// `None` is a shield.
pub(super) const MATERIALS: &Words<Option<Material>> = &[
    (Some(Material::Soft), "soft|puha|мягкий|cloth|leather|bőr|szövet|мягкая|кожа|ткань"),
    (
        Some(Material::Flexible),
        "flexible|hajlékony|гибкий|mail|chain|chain mail|chainmail|scale|lánc|sodrony|pikkely|гибкая|кольчуга",
    ),
    (Some(Material::Rigid), "rigid|merev|жёсткий|plate|lemez|жёсткая|латы"),
    (None, "shield|pajzs|щит"),
];

pub(super) const FLAGS: &Words<bool> =
    &[(true, "yes|igen|да|y|i|x|1|true|igaz|истина"), (false, "no|nem|нет|n|0|false|hamis|ложь")];

/// The ids of the stock bodies' parts, singly and in groups.
pub(super) const PARTS: &Words<&str> = &[
    ("head", "head|fej|голова"),
    ("torso", "torso|törzs|торс|trunk|body|chest|mellkas|туловище|грудь|корпус"),
    ("right_arm", "right arm|jobb kar|правая рука"),
    ("left_arm", "left arm|bal kar|левая рука"),
    ("right_leg", "right leg|jobb láb|правая нога"),
    ("left_leg", "left leg|bal láb|левая нога"),
    ("right_foreleg", "right foreleg|jobb mellső láb|правая передняя лапа"),
    ("left_foreleg", "left foreleg|bal mellső láb|левая передняя лапа"),
    ("right_hind_leg", "right hind leg|jobb hátsó láb|правая задняя лапа"),
    ("left_hind_leg", "left hind leg|bal hátsó láb|левая задняя лапа"),
    ("right_wing", "right wing|jobb szárny|правое крыло"),
    ("left_wing", "left wing|bal szárny|левое крыло"),
    ("whole_body", "one part|egy rész|одна часть"),
    ("right_arm left_arm", "arms|karok|руки|arm|kar|рука"),
    ("right_leg left_leg", "legs|lábak|ноги|leg|láb|нога"),
    ("right_foreleg left_foreleg", "forelegs|mellső lábak|передние лапы"),
    ("right_hind_leg left_hind_leg", "hind legs|hátsó lábak|задние лапы"),
    ("right_wing left_wing", "wings|szárnyak|крылья"),
    ("head torso right_arm left_arm right_leg left_leg", "whole body|egész test|всё тело|all|mind|все"),
];

/// How surely a heading means a column, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// It has the usual heading and says more, as "Damage type" does beside "Type".
    Fuller,
    Usual,
    Synonym,
}

/// Folded once, since every cell of a table with no header is looked up.
static HEADINGS: LazyLock<BTreeMap<String, Vec<(Fit, Column)>>> = LazyLock::new(|| {
    let mut headings = BTreeMap::<_, Vec<_>>::new();
    for &(column, spellings) in COLUMNS {
        let spellings: Vec<String> = spellings.split('|').map(folded).collect();
        let usual = &spellings[..=Language::Russian as usize];
        for spelling in &spellings {
            let fit = match usual.iter().find(|usual| spelling.contains(*usual)) {
                Some(usual) if usual == spelling => Fit::Usual,
                Some(_) => Fit::Fuller,
                None => Fit::Synonym,
            };
            headings.entry(spelling.clone()).or_default().push((fit, column));
        }
    }
    headings
});

/// For each folded word of a cell, the entries that have it.
static ENTRIES: LazyLock<BTreeMap<String, Vec<&str>>> = LazyLock::new(|| {
    fn entries<T>(words: &Words<T>) -> Vec<&'static str> {
        words.iter().map(|(_, spellings)| *spellings).collect()
    }
    let mut by_word = BTreeMap::<_, Vec<_>>::new();
    for entry in
        [entries(TYPES), entries(DELIVERIES), entries(MATERIALS), entries(FLAGS), entries(PARTS), entries(SKILLS)]
            .concat()
    {
        entry.split('|').for_each(|word| by_word.entry(folded(word)).or_default().push(entry));
    }
    by_word
});

/// A heading or a word may have a gloss, as in "Protection (SFÉ)".
fn plain(text: &str) -> String {
    folded(text.split('(').next().unwrap_or(text))
}

pub(super) fn heading_meanings(text: &str) -> &'static [(Fit, Column)] {
    HEADINGS.get(&plain(text)).map_or(&[], Vec::as_slice)
}

pub(super) fn meaning<T: Copy>(words: &Words<T>, text: &str) -> Option<T> {
    let entries = ENTRIES.get(&plain(text))?;
    let (value, _) = words.iter().find(|(_, spellings)| entries.contains(spellings))?;
    Some(*value)
}

/// The items of a list in a cell. "And" and "or" part them too, except inside what `is_a_name`.
pub(super) fn listed(text: &str, is_a_name: impl Fn(&str) -> bool) -> Vec<&str> {
    let mut items = Vec::new();
    for stretch in text.split([',', ';', '+', '/']).map(str::trim) {
        let mut pieces = vec![stretch];
        if !is_a_name(stretch) {
            for joint in [" and ", " or ", " & ", " és ", " vagy ", " и ", " или "] {
                pieces = pieces.iter().flat_map(|piece| piece.split(joint)).collect();
            }
        }
        items.extend(pieces.into_iter().map(str::trim).filter(|piece| !piece.is_empty()));
    }
    items
}

pub(super) fn word<T: PartialEq>(words: &Words<T>, value: T, language: Language) -> Option<&'static str> {
    let (_, spellings) = words.iter().find(|(other, _)| *other == value)?;
    spellings.split('|').nth(language as usize)
}
