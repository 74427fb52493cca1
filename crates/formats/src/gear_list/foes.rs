//! Foes as a spreadsheet lists them: one to a row, and a further row of the same name for each further weapon.

use super::cells::{Row, without_zeros};
use super::reader::{SEARCHED, SEPARATORS, filled};
use super::vocabulary::{Words, is_among};
use super::workbook::Sheet;
use super::{Cause, Column, Hints, Meaning, damage, decoded, traits};
use crate::ReadError;
use gambeson_rules::catalogue::QuickFoe;
use gambeson_rules::games::Bearer;
use gambeson_rules::hit::Armor;
use gambeson_rules::limits::{self, whole_number};
use gambeson_rules::{Body, Character, Delivery, HouseRules, Manner, Mode, Name, ValidationError, folded};

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Name,
    HitPoints,
    Armor,
    Material,
    Weapon,
    Dice,
    Type,
    Delivery,
    Range,
    Attack,
    Defence,
    Body,
    Traits,
}

/// In yards.
const LONGEST_REACH: u32 = 3;

/// English first.
const HEADINGS: &Words<Field> = &[
    (Field::Name, "Name|Név|Имя|Название|foe|enemy|monster|creature|npc|ellenfél|szörny|lény|противник|враг|существо"),
    (Field::HitPoints, "Hit points|Életpont|Хиты|hp|health|wounds|ÉP|életpontok|здоровье|очки здоровья|ОЗ"),
    (Field::Armor, "Armor|SFÉ|Броня|armour|protection|DR|SP|páncél|доспех"),
    (Field::Material, "Material|Anyag|Материал"),
    (Field::Weapon, "Weapon|Fegyver|Оружие"),
    (Field::Dice, "Damage|Sebzés|Ущерб|dice|dmg|damage dice|урон"),
    (Field::Type, "Type|Típus|Тип|damage type|sebzés típusa|тип ущерба|тип урона"),
    (Field::Delivery, "Use|Használat|Применение|delivery"),
    (Field::Range, "Range|Lőtáv|Дальность|reach"),
    (Field::Attack, "Attack|Támadóérték|Атака|attack rating|to hit|TÉ"),
    (Field::Defence, "Defence|Védőérték|Защита|defense|defence rating|defense rating|VÉ"),
    (Field::Body, "Body|Test|Тело"),
    (Field::Traits, "Traits|Jellemzők|Свойства"),
];

/// Of the stock bodies, by the keys of their names.
const BODIES: &Words<&str> = &[
    ("humanoid", "humanoid|Emberszerű|Гуманоид|human|person|ember|человек"),
    ("four_legged", "four-legged|Négylábú|Четвероногое|quadruped|beast|четвероногий|зверь"),
    ("winged", "winged|Szárnyas|Крылатое|bird|крылатый"),
    ("one_part", "one part|Egy testrész|Одна часть"),
];

/// What a spreadsheet calls the row that adds up the others.
const SUMS: &str =
    "total|totals|grand total|subtotal|sum|összesen|összeg|végösszeg|részösszeg|итого|итог|общий итог|всего|сумма";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadFoe {
    pub line: usize,
    /// The heading of the column at fault.
    pub column: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FoeList {
    pub foes: Vec<Character>,
    pub bad_rows: Vec<BadFoe>,
    /// The headings of the columns that were not read.
    pub unknown_columns: Vec<String>,
}

type Read<T> = Result<T, (Field, Cause)>;

/// What each column holds.
struct Header<'a> {
    row: &'a Row,
    fields: Vec<Option<Field>>,
}

impl<'a> Header<'a> {
    /// `None` unless the row heads the names and the hit points.
    fn of(row: &'a Row) -> Option<Self> {
        let mut fields = Vec::new();
        for cell in row.cells.iter().take(limits::LIST) {
            let field = HEADINGS.iter().find(|(_, words)| is_among(words, cell)).map(|(field, _)| *field);
            fields.push(field.filter(|field| !fields.contains(&Some(*field))));
        }
        [Field::Name, Field::HitPoints]
            .iter()
            .all(|field| fields.contains(&Some(*field)))
            .then_some(Self { row, fields })
    }

    fn place(&self, field: Field) -> Option<usize> {
        self.fields.iter().position(|other| *other == Some(field))
    }

    fn title(&self, field: Field) -> String {
        let usual =
            || HEADINGS.iter().find(|(other, _)| *other == field).and_then(|(_, words)| words.split('|').next());
        self.place(field).map(|place| self.row.cells[place].as_str()).or_else(usual).unwrap_or_default().to_owned()
    }
}

/// Books of monsters write "4 (1d4+2)".
fn without_average(text: &str) -> String {
    let dice = text.split_once('(').filter(|(average, _)| average.trim().parse::<u32>().is_ok());
    let dice = dice.and_then(|(_, rest)| rest.split_once(')')).filter(|(dice, _)| dice.starts_with(char::is_numeric));
    dice.map_or_else(|| text.to_owned(), |(dice, rest)| format!("{dice}{rest}"))
}

struct FoeRow<'a> {
    header: &'a Header<'a>,
    row: &'a Row,
    hints: &'a Hints,
}

impl FoeRow<'_> {
    fn text(&self, field: Field) -> Option<&str> {
        self.row.cell(self.header.place(field)?)
    }

    fn number(&self, field: Field, least: i32) -> Read<Option<u32>> {
        let number =
            self.text(field).map(|text| whole_number(without_zeros(text), least..=limits::VALUE as i32)).transpose();
        Ok(number.map_err(|error| (field, error.into()))?.map(i32::unsigned_abs))
    }

    fn meaning(&self, field: Field, column: Column) -> Read<Option<Meaning>> {
        let meaning =
            |word: &str| self.hints.meaning(column, word).ok_or_else(|| (field, Cause::Unknown(word.to_owned())));
        self.text(field).map(meaning).transpose()
    }

    fn name(&self, field: Field) -> Read<Option<Name>> {
        let name = self.text(field).map(Name::own);
        name.iter().try_for_each(Name::validate).map_err(|flaw| (field, flaw.into())).map(|()| name)
    }

    fn armor(&self) -> Read<Option<Armor>> {
        let Some(value) = self.number(Field::Armor, 0)?.filter(|value| *value > 0) else { return Ok(None) };
        let first = self.hints.rules.materials.first().map(|kind| kind.id).unwrap_or_default();
        match self.meaning(Field::Material, Column::Material)?.unwrap_or(Meaning::Material(first)) {
            Meaning::Material(material) => Ok(Some(Armor::new(value, material))),
            _ => Err((Field::Material, Cause::Unknown(self.text(Field::Material).unwrap_or_default().to_owned()))),
        }
    }

    fn weapons(&self) -> Read<Vec<(Name, Mode)>> {
        let name = self.name(Field::Weapon)?;
        let Some(cell) = self.text(Field::Dice).map(|text| damage::Cell::of(&without_average(text))) else {
            return name.map_or(Ok(Vec::new()), |_| Err((Field::Dice, Cause::Empty)));
        };
        let dice = cell.dice(self.hints).map_err(|cause| (Field::Dice, cause))?;
        let in_its_field = |(column, cause)| (if column == Column::Dice { Field::Dice } else { Field::Type }, cause);
        let types = cell.types_with(self.text(Field::Type), self.hints).map_err(in_its_field)?;
        let types = types.unwrap_or_else(|| self.hints.rules.damage_types.iter().copied().take(1).collect());
        let range = self.number(Field::Range, 1)?;
        let delivery = match self.meaning(Field::Delivery, Column::Delivery)? {
            Some(Meaning::Delivery(delivery)) => delivery,
            // No weapon in the hand reaches so far.
            None if range.is_none_or(|yards| yards <= LONGEST_REACH) => Delivery::Hand,
            _ => Delivery::Shot(Default::default()),
        };
        let mode = |kind| Mode { range, ..Mode::new(dice.clone(), Manner::new(kind, delivery, cell.is_piercing)) };
        Ok(types.into_iter().map(|kind| (name.clone().unwrap_or_else(|| Name::stock("weapon")), mode(kind))).collect())
    }

    fn body(&self) -> Read<Body> {
        let (rules, Some(word)) = (&self.hints.rules, self.text(Field::Body)) else {
            return Ok(self.hints.rules.usual_body());
        };
        let is_called_so = |body: &&Body| match body.name.base() {
            Name::Stock(id) => {
                let is_usual = BODIES.iter().any(|(other, words)| other == id && is_among(words, word));
                is_usual || super::game_words::spellings(rules, id).any(|spelling| spelling == folded(word))
            }
            own => own.is_like(&Name::own(word)),
        };
        rules.bodies.iter().find(is_called_so).cloned().ok_or_else(|| (Field::Body, Cause::Unknown(word.to_owned())))
    }

    fn is_a_sum(&self) -> bool {
        self.text(Field::Name).is_some_and(|name| is_among(SUMS, name)) && self.text(Field::Weapon).is_none()
    }

    /// Adds its foe, or its weapon to the foe of the row before.
    fn add_to(&self, foes: &mut Vec<QuickFoe>) -> Read<()> {
        let has_more_cells = self.row.cells.iter().skip(self.header.fields.len()).any(|cell| !cell.is_empty());
        if self.row.has_open_quote || has_more_cells {
            return Err((Field::Name, if has_more_cells { Cause::ExtraCells } else { Cause::OpenQuote }));
        }
        let (mut name, weapons) = (self.name(Field::Name)?.ok_or((Field::Name, Cause::Empty))?, self.weapons()?);
        let hit_points = self.number(Field::HitPoints, 1)?;
        if let (Name::Own(text), Some(points)) = (&name, hit_points)
            && foes.iter().any(|foe| foe.name.is_like(&name) && foe.hit_points != points)
        {
            name = Name::own(&format!("{text} ({points})"));
            name.validate().map_err(|flaw| (Field::Name, flaw.into()))?;
        }
        if let Some(foe) = foes.iter_mut().find(|foe| foe.name.is_like(&name)) {
            let is_new = !weapons.is_empty() && weapons.iter().all(|weapon| !foe.weapons.contains(weapon));
            return match is_new {
                true if foe.weapons.len() + weapons.len() > limits::LIST => {
                    Err((Field::Weapon, ValidationError::TooMany(limits::LIST).into()))
                }
                true => {
                    foe.weapons.extend(weapons);
                    Ok(())
                }
                false => Err((Field::Name, Cause::Repeated)),
            };
        }
        let traits =
            self.text(Field::Traits).map(|cell| traits::read(cell, Bearer::Character, &self.hints.rules)).transpose();
        foes.push(QuickFoe {
            name,
            body: self.body()?,
            hit_points: hit_points.ok_or((Field::HitPoints, Cause::Empty))?,
            armor: self.armor()?,
            weapons,
            attack: self.number(Field::Attack, 0)?,
            defence: self.number(Field::Defence, 0)?,
            traits: traits.map_err(|cause| (Field::Traits, cause))?.unwrap_or_default(),
        });
        Ok(())
    }
}

impl FoeList {
    /// `language` is the user's, and helps to guess the encoding of text that is not Unicode.
    pub fn read(language: &str, bytes: &[u8], rules: &HouseRules) -> Result<Self, ReadError> {
        let (text, _) = decoded(language, bytes, None)?;
        if text.trim().is_empty() {
            return Err(ReadError::Empty);
        }
        let beginning = &text[..text.floor_char_boundary(SEARCHED)];
        let has_header =
            |separator: &u8| filled(beginning, *separator).take(limits::LIST).any(|row| Header::of(&row).is_some());
        let separator = SEPARATORS.into_iter().find(has_header).ok_or(ReadError::NoHeader)?;
        Self::of_rows(&filled(&text, separator).collect::<Vec<_>>(), rules)
    }

    pub fn read_sheet(sheet: &Sheet, rules: &HouseRules) -> Result<Self, ReadError> {
        Self::of_rows(&sheet.rows, rules)
    }

    fn of_rows(rows: &[Row], rules: &HouseRules) -> Result<Self, ReadError> {
        let found = rows.iter().take(limits::LIST).enumerate().find_map(|(place, row)| Some((place, Header::of(row)?)));
        let (place, mut header) = found.ok_or(ReadError::NoHeader)?;
        // Other lists have traits that this game knows nothing of.
        header.fields.iter_mut().for_each(|field| {
            _ = field.take_if(|it| *it == Field::Traits && rules.traits_of(Bearer::Character).next().is_none())
        });
        let (mut hints, mut foes, mut bad_rows) = (Hints::default(), Vec::new(), Vec::new());
        hints.rules = rules.clone();
        let rows = rows[place + 1..].iter().map(|row| FoeRow { header: &header, row, hints: &hints });
        for foe_row in rows.filter(|row| !row.is_a_sum()) {
            if let Err((field, cause)) = foe_row.add_to(&mut foes) {
                bad_rows.push(BadFoe { line: foe_row.row.line, column: header.title(field), cause });
            }
            if foes.len().max(bad_rows.len()) > limits::CATALOGUE {
                return Err(ReadError::Inconsistent { name: None, flaw: ValidationError::TooMany(limits::CATALOGUE) });
            }
        }
        let unread =
            header.row.cells.iter().zip(&header.fields).filter(|(cell, field)| field.is_none() && !cell.is_empty());
        let foes = foes.into_iter().map(|foe| foe.sheet(rules)).collect();
        Ok(Self { foes, bad_rows, unknown_columns: unread.map(|(cell, _)| cell.clone()).collect() })
    }
}
