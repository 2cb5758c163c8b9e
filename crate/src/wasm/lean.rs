//! Serialising to JavaScript in the light engines, where serde-wasm-bindgen's hash table of field
//! names would be a fortieth of the script. It takes structs, lists, scalars and plain enums.

use serde::ser::{self, Impossible, Serialize};
use std::fmt;
use wasm_bindgen::JsValue;
use web_sys::js_sys::{Array, Object, Reflect};

pub(super) struct Lean;

/// A kind of data that no report of the light engines holds.
#[derive(Debug)]
pub(super) struct Unsupported;

impl fmt::Display for Unsupported {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("unsupported data")
    }
}

impl std::error::Error for Unsupported {}

impl ser::Error for Unsupported {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

type Made<T = JsValue> = Result<T, Unsupported>;
type Never = Impossible<JsValue, Unsupported>;
type Name = &'static str;

macro_rules! methods {
    ($($name:ident($($argument:tt: $kind:ty),*) -> $made:ty = $result:expr;)*) => {
        $(fn $name(self, $($argument: $kind),*) -> Made<$made> { $result })*
    };
}

impl ser::Serializer for Lean {
    type Ok = JsValue;
    type Error = Unsupported;
    type SerializeSeq = List;
    type SerializeStruct = Fields;
    type SerializeTuple = Never;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeMap = Never;
    type SerializeStructVariant = Never;

    methods! {
        serialize_bool(value: bool) -> JsValue = Ok(value.into());
        serialize_i8(value: i8) -> JsValue = Ok(value.into());
        serialize_i16(value: i16) -> JsValue = Ok(value.into());
        serialize_i32(value: i32) -> JsValue = Ok(value.into());
        serialize_i64(value: i64) -> JsValue = Ok((value as f64).into());
        serialize_u8(value: u8) -> JsValue = Ok(value.into());
        serialize_u16(value: u16) -> JsValue = Ok(value.into());
        serialize_u32(value: u32) -> JsValue = Ok(value.into());
        serialize_u64(value: u64) -> JsValue = Ok((value as f64).into());
        serialize_f32(value: f32) -> JsValue = Ok(value.into());
        serialize_f64(value: f64) -> JsValue = Ok(value.into());
        serialize_char(value: char) -> JsValue = Ok(String::from(value).into());
        serialize_str(value: &str) -> JsValue = Ok(value.into());
        serialize_none() -> JsValue = Ok(JsValue::NULL);
        serialize_unit() -> JsValue = Ok(JsValue::NULL);
        serialize_unit_struct(_: Name) -> JsValue = Ok(JsValue::NULL);
        serialize_unit_variant(_: Name, _: u32, variant: Name) -> JsValue = Ok(variant.into());
        serialize_seq(_: Option<usize>) -> List = Ok(List(Array::new()));
        serialize_struct(_: Name, _: usize) -> Fields = Ok(Fields(Object::new()));
        serialize_bytes(_: &[u8]) -> JsValue = Err(Unsupported);
        serialize_tuple(_: usize) -> Never = Err(Unsupported);
        serialize_tuple_struct(_: Name, _: usize) -> Never = Err(Unsupported);
        serialize_tuple_variant(_: Name, _: u32, _: Name, _: usize) -> Never = Err(Unsupported);
        serialize_map(_: Option<usize>) -> Never = Err(Unsupported);
        serialize_struct_variant(_: Name, _: u32, _: Name, _: usize) -> Never = Err(Unsupported);
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Made {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Made {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: ?Sized>(self, _: Name, _: u32, _: Name, _: &T) -> Made {
        Err(Unsupported)
    }
}

pub(super) struct List(Array);

impl ser::SerializeSeq for List {
    type Ok = JsValue;
    type Error = Unsupported;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Made<()> {
        self.0.push(&value.serialize(Lean)?);
        Ok(())
    }

    fn end(self) -> Made {
        Ok(self.0.into())
    }
}

pub(super) struct Fields(Object);

impl Fields {
    fn set(&self, name: Name, value: JsValue) {
        // Only a frozen object would refuse.
        let _ = Reflect::set(&self.0, &name.into(), &value);
    }
}

impl ser::SerializeStruct for Fields {
    type Ok = JsValue;
    type Error = Unsupported;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: Name, value: &T) -> Made<()> {
        self.set(name, value.serialize(Lean)?);
        Ok(())
    }

    fn end(self) -> Made {
        Ok(self.0.into())
    }
}
