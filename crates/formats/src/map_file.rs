//! A map from a file: a picture alone, or a Universal VTT file with its walls and doors.

use crate::{ReadError, json, text};
use data_encoding::BASE64_NOPAD;
use gambeson_rules::catalogue::Stuff;
use gambeson_rules::maps::{Backdrop, Map, MapEdit, height};
use gambeson_rules::{HouseRules, Id, Name, limits};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::borrow::Cow;

pub const LARGEST_MAP_FILE: usize = 100_000_000;
pub const MOST_PIXELS: u64 = 200_000_000;
/// The side of a file's squares, unless the user says otherwise.
pub const USUAL_FEET: f64 = 5.0;
/// Across a picture, until its scale is marked.
const USUAL_YARDS: f64 = 30.0;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapFileError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("it is neither a picture nor a Universal VTT file")]
    NoMap,
    #[error("it has no picture")]
    NoPicture,
    #[error("its picture is damaged")]
    BadPicture,
    #[error("its picture has more than {} megapixels", MOST_PIXELS / 1_000_000)]
    TooManyPixels,
    #[error("it has more than {} walls", limits::WALLS)]
    TooManyWalls,
    #[error("it would be {columns} by {rows} cells, and a map has 1 to {} a side", limits::MAP_SIDE)]
    TooManyCells { columns: u32, rows: u32 },
}

/// In squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
struct Place {
    x: f64,
    y: f64,
}

#[derive(Deserialize)]
struct Resolution {
    #[serde(default)]
    map_origin: Place,
    map_size: Place,
}

#[derive(Deserialize)]
struct Portal {
    bounds: [Place; 2],
    closed: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sort {
    Wall,
    Object,
    Door,
    Window,
}

/// What a file holds.
#[derive(Clone, Debug, PartialEq)]
pub struct MapFile {
    /// As it is in the file, for a browser to decode.
    pub picture: Vec<u8>,
    pub pixels: [u32; 2],
    /// Walls of no length, or outside the picture.
    pub left_out: usize,
    /// `None` for a picture alone.
    squares: Option<Place>,
    /// From the picture's corner.
    lines: Vec<(Sort, [Place; 2])>,
}

/// The piece of `line` that lies in a picture of this size, if any does.
fn clipped([from, to]: [Place; 2], size: Place) -> Option<[Place; 2]> {
    let (mut start, mut end) = (0.0_f64, 1.0_f64);
    for (at, by, side) in [(from.x, to.x - from.x, size.x), (from.y, to.y - from.y, size.y)] {
        if by != 0.0 {
            let (one, other) = (-at / by, (side - at) / by);
            (start, end) = (start.max(one.min(other)), end.min(one.max(other)));
        } else if !(0.0..=side).contains(&at) {
            return None;
        }
    }
    let along = |share: f64| Place { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    let [from, to] = [start, end].map(along);
    let length = (to.x - from.x).hypot(to.y - from.y);
    (start < end && length >= 0.01 && length.is_finite()).then_some([from, to])
}

/// Borrowed where it can be, since it is nearly the whole file.
#[derive(Deserialize)]
struct Image<'a>(#[serde(borrow)] Cow<'a, str>);

fn member<'a>(file: &[json::Member<'a>], key: &str) -> &'a str {
    file.iter().rfind(|member| member.key == key).map_or("null", |member| member.value)
}

fn field<T: DeserializeOwned>(file: &[json::Member], key: &str) -> Result<Option<T>, ReadError> {
    json::read_within(member(file, key), LARGEST_MAP_FILE).map_err(|error| error.under(key))
}

fn pixels(picture: &[u8]) -> Result<[u32; 2], MapFileError> {
    let size = imagesize::blob_size(picture).map_err(|_| MapFileError::BadPicture)?;
    match (size.width as u64).saturating_mul(size.height as u64) {
        0 => Err(MapFileError::BadPicture),
        1..=MOST_PIXELS => Ok([size.width as u32, size.height as u32]),
        _ => Err(MapFileError::TooManyPixels),
    }
}

impl MapFile {
    pub fn read(bytes: &[u8]) -> Result<Self, MapFileError> {
        if bytes.len() > LARGEST_MAP_FILE {
            return Err(ReadError::TooLarge(LARGEST_MAP_FILE).into());
        }
        if imagesize::image_type(bytes).is_ok() {
            return Ok(Self {
                pixels: pixels(bytes)?,
                picture: bytes.to_vec(),
                left_out: 0,
                squares: None,
                lines: Vec::new(),
            });
        }
        let text = text::decode(bytes).map_err(|_| MapFileError::NoMap)?;
        match text.trim_matches(|sign: char| sign.is_whitespace() || sign.is_control()) {
            "" => Err(ReadError::Empty.into()),
            object if object.starts_with('{') => Self::of_vtt(&json::members(object)?),
            _ => Err(MapFileError::NoMap),
        }
    }

    fn of_vtt(file: &[json::Member]) -> Result<Self, MapFileError> {
        let Resolution { map_origin, map_size } = field(file, "resolution")?.ok_or(MapFileError::NoMap)?;
        let runs = |sort, runs: Option<Vec<Vec<Place>>>| {
            runs.into_iter()
                .flatten()
                .flat_map(move |run| (1..run.len()).map(move |end| (sort, [run[end - 1], run[end]])))
        };
        let portals = field::<Vec<Portal>>(file, "portals")?
            .into_iter()
            .flatten()
            .map(|it| (if it.closed == Some(false) { Sort::Window } else { Sort::Door }, it.bounds));
        let (mut lines, mut left_out) = (Vec::new(), 0);
        for (sort, line) in runs(Sort::Wall, field(file, "line_of_sight")?)
            .chain(runs(Sort::Object, field(file, "objects_line_of_sight")?))
            .chain(portals)
        {
            match clipped(line.map(|end| Place { x: end.x - map_origin.x, y: end.y - map_origin.y }), map_size) {
                Some(_) if lines.len() == limits::WALLS => return Err(MapFileError::TooManyWalls),
                Some(line) => lines.push((sort, line)),
                None => left_out += 1,
            }
        }
        let image = serde_json::from_str(member(file, "image")).ok().map(|Image(image)| image);
        let image = image.filter(|image| !image.trim().is_empty()).ok_or(MapFileError::NoPicture)?;
        let mut base64 = BASE64_NOPAD.specification();
        base64.ignore.push_str("= \r\n");
        let picture = base64
            .encoding()
            .ok()
            .and_then(|base64| base64.decode(image.as_bytes()).ok())
            .ok_or(MapFileError::BadPicture)?;
        Ok(Self { pixels: pixels(&picture)?, picture, left_out, squares: Some(map_size), lines })
    }

    /// Whether it says what its scale is.
    pub fn has_squares(&self) -> bool {
        self.squares.is_some()
    }

    /// Where the picture with this id lies, if a square is so many feet.
    pub fn backdrop(&self, picture: Id, feet: f64) -> Result<Backdrop, MapFileError> {
        let longer = f64::from(self.pixels[0].max(self.pixels[1]));
        let by_pixels = self.pixels.map(|side| USUAL_YARDS * f64::from(side) / longer);
        let yards = self.squares.map_or(by_pixels, |size| [size.x, size.y].map(|side| side * feet / 3.0));
        let backdrop = Backdrop::of_size(picture, yards);
        let [columns, rows] = backdrop.size();
        let fits = columns.max(rows) <= limits::MAP_SIDE && yards.iter().all(|side| *side > 0.0);
        if fits { Ok(backdrop) } else { Err(MapFileError::TooManyCells { columns, rows }) }
    }

    /// Walls arrive as full stone, objects as low furniture, doors as wooden, and windows as low walls.
    pub fn map(&self, name: Name, picture: Id, feet: f64, rules: &HouseRules) -> Result<Map, MapFileError> {
        let lines = |wanted| {
            let of_sort = self.lines.iter().filter(|(sort, _)| *sort == wanted);
            of_sort
                .map(|(_, line)| line.map(|end| Backdrop::point([end.x, end.y].map(|squares| squares * feet / 3.0))))
                .collect()
        };
        let walls = |sort, stuff: Stuff, height| MapEdit::Walls { lines: lines(sort), kind: stuff.kind(rules), height };
        let edits = [
            MapEdit::Backdrop(Some(self.backdrop(picture, feet)?)),
            walls(Sort::Wall, Stuff::Stone, height::FULL),
            walls(Sort::Object, Stuff::Furniture, height::LOW),
            walls(Sort::Window, Stuff::Stone, height::LOW),
            MapEdit::Doors { lines: lines(Sort::Door), kind: Stuff::Door.kind(rules) },
        ];
        Map::new(name, 1, 1).drawn(&edits).map_err(|refusal| ReadError::damaged("map", &refusal.to_string()).into())
    }
}
