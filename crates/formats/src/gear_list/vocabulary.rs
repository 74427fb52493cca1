//! The words of a list. Each entry has the English, Hungarian and Russian that we write, then others that we read.

use super::Unit;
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

impl Language {
    pub(super) fn tag(self) -> &'static str {
        ["en", "hu", "ru"][self as usize]
    }
}

/// What a column can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    Name,
    Dice,
    /// Where [`Column::Dice`] has only their count.
    Sides,
    /// What is added to the dice.
    Plus,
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
    /// Between two reloads.
    Shots,
    Traits,
    /// Tells items of one name apart.
    Id,
}

impl Column {
    pub const ALL: &[Self] = &[
        Self::Name,
        Self::Dice,
        Self::Sides,
        Self::Plus,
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
        Self::Shots,
        Self::Traits,
        Self::Id,
    ];
}

pub(super) const COLUMNS: &Words<Column> = &[
    (
        Column::Name,
        "Name|Név|Название|weapon|armor|armour|item|megnevezés|fegyver|páncél|vért|имя|оружие|доспех|доспехи|наименование|weapon name|armor name|armour name|item name|weapons",
    ),
    (Column::Dice, "Damage|Sebzés|Ущерб|dice|damage dice|kocka|урон|кости|dmg|dam|damage die|base damage|повреждения"),
    (Column::Sides, "Sides|Oldalak|Грани"),
    (Column::Plus, "Plus|Plusz|Плюс"),
    (
        Column::Type,
        "Type|Típus|Тип|damage type|fajta|sebzés típusa|вид|тип ущерба|тип урона|dmg type|dam type|type of damage|вид урона",
    ),
    (Column::Delivery, "Use|Használat|Применение|delivery"),
    (Column::Piercing, "Armor-piercing|Páncéltörő|Бронебойный|armour-piercing|piercing|бронебойное"),
    (
        Column::Protection,
        "Protection|SFÉ|Броня|value|Sebzés Felfogó Érték|védelem|защита|armor|armour|páncél|armor value|armour value|DR|damage reduction|damage resistance",
    ),
    (Column::Material, "Material|Anyag|Материал"),
    (
        Column::Parts,
        "Parts|Testrészek|Части тела|covers|body parts|testrész|részek|части|закрывает|coverage|location|locations",
    ),
    (Column::Encumbrance, "Encumbrance|MGT|Скованность|Mozgás Gátló Tényező"),
    (Column::Heavy, "Heavy|Nehéz|Тяжёлый"),
    (Column::Reach, "Guards|Védett részek|Прикрывает|reach"),
    (Column::Skill, "Skill|Képzettség|Мастерство|навык|умение"),
    (Column::Range, "Range|Lőtáv|Дальность|hatótáv|hatótávolság|дистанция"),
    // Not "Cost", which is a price, nor "AP", which may be armor-piercing.
    (Column::Cost, "Action points|Akciópont|Пункты действия|AP cost|akciópontok|ПД"),
    (Column::Ammunition, "Ammunition|Lövedék|Боеприпасы|ammo|lőszer|боеприпас"),
    (Column::Shots, "Shots|Tár|Магазин|holds|magazine|capacity|lövések|ёмкость"),
    (Column::Traits, "Traits|Jellemzők|Свойства|qualities"),
    // Not "Id", under which other lists number each row.
    (Column::Id, "Catalogue id|Katalógusazonosító|Код в каталоге"),
];

/// It heads a price as often as a protection.
const VAGUE_HEADING: &str = "value";
pub(super) const PRICES: &str = "price|cost|ár|цена|стоимость";
/// Headings of the count of dice.
pub(super) const COUNTS: &str = "count|number|dice count|number of dice|no of dice|of dice|kockaszám|число костей";
/// The wielder's damage bonus, as in "d8+Str".
pub(super) const BONUSES: &str = "str|strength|db|sb|bonus|erő|сила|сил";
pub(super) const BONUS_ENDINGS: &str = "mod|modifier|bonus";
/// Words that say nothing about a range.
pub(super) const RANGE_FILLERS: &str = "range|in|up|to|max|ammunition|в|до";
pub(super) const EXCEPTIONS: &str = "except|excluding|without|but|not|no|kivéve|nem|кроме|без|не";
/// Words that say nothing about a part.
pub(super) const PART_FILLERS: &str = "the|for|both|a|az";
/// After a part with a side, these may be of that side too.
pub(super) const ONE_LIMB: &str = "arm|leg|kar|láb|рука|нога";

pub(super) const UNITS: &Words<Unit> = &[
    (Unit::Yards, "yd|lépés|ярд|yds|yard|yards|hex|hexes|lépésben|ярда|ярды|ярдов|ярдах"),
    (Unit::Feet, "ft|láb|фт|foot|feet|фут|фута|футы|футов|футах"),
    (Unit::Metres, "m|méter|м|metre|metres|meter|meters|méterben|метр|метра|метры|метров|метрах"),
    (Unit::Squares, "sq|négyzet|клетки|square|squares|клеток"),
];

/// The two classes into which many lists sort weapons.
pub(super) const IS_RANGED: &Words<bool> = &[
    (false, "melee|közelharci|ближний|közelharc|ближнего|ближнее|рукопашное"),
    (true, "ranged|távolsági|дальний|missile|távharc|дальнего|дальнее|дальнобойное|стрелковое"),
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

/// For a weapon that holds its shots, and may be no bow.
pub(super) const SHOTS: &Words<Delivery> = &[
    (Delivery::Shot(Arrow::Ordinary), "shot|lövés|выстрел|gun|firearm"),
    (Delivery::Shot(Arrow::Piercing), "armor-piercing shot|páncéltörő lövés|бронебойный выстрел"),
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
    ("head", "head|fej|голова|fejet|головы"),
    ("torso", "torso|törzs|торс|trunk|body|chest|mellkas|туловище|грудь|корпус|торса"),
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
    ("right_arm left_arm", "arms|karok|руки|arm|kar|рука|рук"),
    ("right_leg left_leg", "legs|lábak|ноги|leg|láb|нога|ног"),
    ("right_foreleg left_foreleg", "forelegs|mellső lábak|передние лапы"),
    ("right_hind_leg left_hind_leg", "hind legs|hátsó lábak|задние лапы"),
    ("right_wing left_wing", "wings|szárnyak|крылья"),
    (WHOLE_BODY, "whole body|egész test|всё тело|all|mind|все|full body|entire body|teljes test"),
];
pub(super) const WHOLE_BODY: &str = "head torso right_arm left_arm right_leg left_leg";

/// How surely a heading means a column, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// It has the usual heading and says more, as "Damage type" does beside "Type".
    Fuller,
    Usual,
    Synonym,
    Vague,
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
                None if spelling == VAGUE_HEADING => Fit::Vague,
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
    let of_weapons =
        [entries(TYPES), entries(DELIVERIES), entries(SHOTS), entries(IS_RANGED), entries(UNITS), entries(SKILLS)];
    let of_armor = [entries(MATERIALS), entries(FLAGS), entries(PARTS)];
    for entry in of_weapons.into_iter().chain(of_armor).flatten() {
        entry.split('|').for_each(|word| by_word.entry(folded(word)).or_default().push(entry));
    }
    by_word
});

/// A heading or a word may have a gloss, as in "Protection (SFÉ)".
fn split_gloss(text: &str) -> (&str, &str) {
    text.split_once(['(', '[']).unwrap_or((text, ""))
}

pub(super) fn is_among(spellings: &str, text: &str) -> bool {
    let text = folded(split_gloss(text).0);
    !text.is_empty() && spellings.split('|').any(|spelling| folded(spelling) == text)
}

pub(super) fn heading_meanings(text: &str) -> &'static [(Fit, Column)] {
    let (plain, _) = split_gloss(text);
    let of = |heading: &str| HEADINGS.get(&folded(heading)).map(Vec::as_slice);
    // As in "Range in feet".
    let before_unit = || {
        plain.rsplit([' ', ',', '_']).next().and_then(|unit| exactly(UNITS, unit))?;
        of(plain.split([' ', ',', '_']).next()?)
            .filter(|meanings| meanings.iter().all(|(_, one)| *one == Column::Range))
    };
    of(plain).or_else(before_unit).unwrap_or_default()
}

pub(super) fn exactly<T: Copy>(words: &Words<T>, text: &str) -> Option<T> {
    let entries = ENTRIES.get(&folded(text))?;
    let (value, _) = words.iter().find(|(_, spellings)| entries.contains(spellings))?;
    Some(*value)
}

/// A gloss is passed over, unless it says something else, as in "mail (rigid)".
pub(super) fn meaning<T: Copy + PartialEq>(words: &Words<T>, text: &str) -> Option<T> {
    let (plain, gloss) = split_gloss(text);
    let mut glossed = gloss.split([' ', ',', '/']).filter_map(|word| exactly(words, word));
    exactly(words, plain).filter(|meaning| glossed.all(|other| other == *meaning))
}

/// The gloss of a part always matters: "arm (right)" is the right arm, and "arm (upper)" is not known.
pub(super) fn parts(text: &str) -> Option<&'static str> {
    let (plain, gloss) = split_gloss(text);
    exactly(PARTS, text).or_else(|| exactly(PARTS, &format!("{gloss}{plain}")))
}

/// The items of a list in a cell. "And" and "or" part them too, except in brackets and in what `is_a_name`.
pub(super) fn listed(text: &str, is_a_name: impl Fn(&str) -> bool) -> Vec<&str> {
    let mut is_in_brackets = false;
    let parts_items = |sign| {
        is_in_brackets = sign == '(' || is_in_brackets && sign != ')';
        !is_in_brackets && matches!(sign, ',' | ';' | '+' | '/')
    };
    let mut items = Vec::new();
    for stretch in text.split(parts_items).map(str::trim) {
        let mut pieces = vec![stretch];
        if !is_a_name(stretch) {
            for joint in [" and ", " or ", " & ", " és ", " vagy ", " и ", " или "] {
                let is_glossed =
                    |piece: &str| split_gloss(piece).1.split(')').next().is_some_and(|in_it| in_it.contains(joint));
                let split = |piece| str::splitn(piece, if is_glossed(piece) { 1 } else { usize::MAX }, joint);
                pieces = pieces.into_iter().flat_map(split).collect();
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
