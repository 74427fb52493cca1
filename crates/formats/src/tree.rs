//! Builds values from a parsed JSON tree.
//!
//! serde_json's own deserializers are compiled anew for every type, with each type's own matching of names. This one
//! matches names itself and hands fields over in order, which takes far fewer bytes. Its errors say where they are.

use crate::ReadError;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Visitor};
use serde_json::Value;
use std::fmt;

pub(crate) fn read<T: DeserializeOwned>(tree: &Value) -> Result<T, ReadError> {
    T::deserialize(Node(tree)).map_err(|misfit| *misfit.0)
}

/// Boxed, so that results stay small.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Misfit(Box<ReadError>);

impl Misfit {
    #[inline(never)]
    fn new(cause: &dyn fmt::Display) -> Self {
        Self(Box::new(ReadError::damaged("", &cause.to_string())))
    }

    #[inline(never)]
    fn at(self, index: usize) -> Self {
        self.under(&index.to_string())
    }

    #[inline(never)]
    fn under(self, key: &str) -> Self {
        Self(Box::new(self.0.under(key)))
    }
}

impl de::Error for Misfit {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::new(&cause)
    }

    // The usual forms of these two can print a fraction, which takes a large table.
    fn invalid_type(_: de::Unexpected<'_>, expected: &dyn de::Expected) -> Self {
        Self::new(&format_args!("expected {expected}"))
    }

    fn invalid_value(found: de::Unexpected<'_>, expected: &dyn de::Expected) -> Self {
        Self::invalid_type(found, expected)
    }
}

type Names = &'static [&'static str];

#[derive(Clone, Copy)]
struct Node<'a>(&'a Value);

fn expected<T>(found: Option<T>, what: &str) -> Result<T, Misfit> {
    found.ok_or_else(|| Misfit::new(&format_args!("expected {what}")))
}

impl<'a> Node<'a> {
    #[inline(never)]
    fn text(self) -> Result<&'a str, Misfit> {
        expected(self.0.as_str(), "text")
    }

    #[inline(never)]
    fn items(self) -> Result<Items<'a>, Misfit> {
        Ok(Items(expected(self.0.as_array(), "a list")?.iter().enumerate()))
    }

    #[inline(never)]
    fn entries(self) -> Result<Entries<'a>, Misfit> {
        Ok(Entries { rest: expected(self.0.as_object(), "an object")?.iter(), current: Entry("", self) })
    }

    #[inline(never)]
    fn fields(self, names: Names) -> Result<Fields<'a>, Misfit> {
        // A field that no type reads would be lost at the next save.
        match expected(self.0.as_object(), "an object")?.keys().find(|key| !names.contains(&key.as_str())) {
            Some(unknown) => Err(Misfit::new(&"unknown field").under(unknown)),
            None => Ok(Fields(self.0, names.iter())),
        }
    }

    /// `"name"`, or `{"name": contents}`.
    #[inline(never)]
    fn variant(self, names: Names) -> Result<Variant<'a>, Misfit> {
        let entry = match self.0 {
            Value::String(name) => Some(Entry(name, Node(&Value::Null))),
            Value::Object(map) if map.len() == 1 => map.iter().next().map(|(name, value)| Entry(name, Node(value))),
            _ => None,
        };
        let variant = entry.and_then(|entry| Some(Variant(names.iter().position(|name| *name == entry.0)?, entry)));
        variant.ok_or_else(|| Misfit::new(&format_args!("expected one of {}", names.join(", "))))
    }
}

/// Methods that turn the node into something, and hand it to the visitor.
macro_rules! reads {
    ($($method:ident($($unused:ty),*) => $visit:ident($take:expr);)*) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value, Misfit> {
            visitor.$visit($take(self)?)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Node<'de> {
    type Error = Misfit;

    reads! {
        deserialize_bool() => visit_bool(|node: Self| expected(node.0.as_bool(), "true or false"));
        deserialize_u32() => visit_u64(|node: Self| expected(node.0.as_u64(), "a whole number"));
        deserialize_u64() => visit_u64(|node: Self| expected(node.0.as_u64(), "a whole number"));
        deserialize_i32() => visit_i64(|node: Self| expected(node.0.as_i64(), "a whole number"));
        deserialize_str() => visit_str(Self::text);
        deserialize_string() => visit_str(Self::text);
        deserialize_seq() => visit_seq(Self::items);
        deserialize_tuple(usize) => visit_seq(Self::items);
        deserialize_map() => visit_map(Self::entries);
        deserialize_newtype_struct(&'static str) => visit_newtype_struct(Ok);
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, names: Names, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_seq(self.fields(names)?)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, names: Names, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_enum(self.variant(names)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Misfit> {
        Err(Misfit::new(&"it is of no kind that is saved"))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i64 u8 u16 f32 f64 char bytes byte_buf unit unit_struct tuple_struct identifier ignored_any
    }
}

struct Items<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value>>);

impl<'de> de::SeqAccess<'de> for Items<'de> {
    type Error = Misfit;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Misfit> {
        self.0.next().map(|(index, item)| seed.deserialize(Node(item)).map_err(|misfit| misfit.at(index))).transpose()
    }
}

#[derive(Clone, Copy)]
struct Entry<'a>(&'a str, Node<'a>);

impl<'de> Entry<'de> {
    fn key<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Misfit> {
        seed.deserialize(de::value::StrDeserializer::new(self.0))
    }

    #[inline(never)]
    fn value<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Misfit> {
        seed.deserialize(self.1).map_err(|misfit| misfit.under(self.0))
    }
}

struct Entries<'a> {
    rest: serde_json::map::Iter<'a>,
    current: Entry<'a>,
}

impl<'a> Entries<'a> {
    #[inline(never)]
    fn advance(&mut self) -> Option<Entry<'a>> {
        self.current = self.rest.next().map(|(key, value)| Entry(key, Node(value)))?;
        Some(self.current)
    }
}

impl<'de> de::MapAccess<'de> for Entries<'de> {
    type Error = Misfit;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Misfit> {
        self.advance().map(|entry| entry.key(seed)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Misfit> {
        self.current.value(seed)
    }
}

/// An object's values, in the order of a struct's fields. One that is left out reads as null.
struct Fields<'a>(&'a Value, std::slice::Iter<'static, &'static str>);

impl<'a> Fields<'a> {
    #[inline(never)]
    fn advance(&mut self) -> Entry<'a> {
        let name = self.1.next().copied().unwrap_or_default();
        Entry(name, Node(&self.0[name]))
    }
}

impl<'de> de::SeqAccess<'de> for Fields<'de> {
    type Error = Misfit;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Misfit> {
        self.advance().value(seed).map(Some)
    }
}

/// With its place among the enum's variants.
struct Variant<'a>(usize, Entry<'a>);

impl<'de> de::EnumAccess<'de> for Variant<'de> {
    type Error = Misfit;
    type Variant = Entry<'de>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Entry<'de>), Misfit> {
        Ok((seed.deserialize(de::value::U64Deserializer::new(self.0 as u64))?, self.1))
    }
}

impl<'de> de::VariantAccess<'de> for Entry<'de> {
    type Error = Misfit;

    fn unit_variant(self) -> Result<(), Misfit> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Misfit> {
        self.value(seed)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_seq(self.1.items()?)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_seq(self.1.fields(names)?)
    }
}
