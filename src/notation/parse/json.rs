//! JSON, by `serde_json`. Its values go into the store as they come, so a large list is never held twice.

use std::{cell::RefCell, fmt, io};

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::{store::Store, syntax};
use crate::notation::{Cell, Fault, Offset};

/// Parses the list or object that starts here, and returns whether it was valid JSON.
pub(super) fn parse(store: &mut Store) -> Result<bool, Fault> {
    let next = store.tokens.text.index(store.tokens.offset());
    let input = RefCell::new(JsonInput { store, next, done: next, fault: None });
    let result =
        JsonValue(&input, false).deserialize(&mut serde_json::Deserializer::from_reader(JsonValue(&input, false)));
    let JsonInput { store, next, fault, .. } = input.into_inner();
    store.tokens.seek(store.tokens.text.offset(next));
    fault.map_or(Ok(result.is_ok()), Err)
}

struct JsonInput<'s, 'a> {
    store: &'s mut Store<'a>,
    /// The parser takes one byte at a time, so this is how far it has got.
    next: usize,
    /// The next value starts here, or after some punctuation.
    done: usize,
    /// A limit that has been passed. The parser's own errors only mean that the text is something else.
    fault: Option<Fault>,
}

/// Gives the parser its bytes, and takes a value from it, or a key.
#[derive(Clone, Copy)]
struct JsonValue<'i, 's, 'a>(&'i RefCell<JsonInput<'s, 'a>>, bool);

impl io::Read for JsonValue<'_, '_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let input = &mut *self.0.borrow_mut();
        let byte = input.store.tokens.text.byte(input.next).map_err(|fault| input.fault = Some(fault));
        let Ok(Some(byte)) = byte else { return Ok(0) };
        (buffer[0], input.next) = (byte, input.next + 1);
        Ok(1)
    }
}

impl JsonValue<'_, '_, '_> {
    /// Adds what the parser has just passed. `add` is told where that starts, and its length.
    fn add<E: de::Error>(self, add: impl FnOnce(&mut Store, Offset, usize) -> Result<(), Fault>) -> Result<(), E> {
        let input = &mut *self.0.borrow_mut();
        let passed = &input.store.tokens.text.bytes[input.done..input.next];
        let start = input.done + passed.iter().take_while(|byte| b" \t\r\n:,]}".contains(byte)).count();
        input.done = input.next;
        let at = input.store.tokens.text.offset(start);
        input.fault = add(input.store, at, input.next - start).err();
        input.fault.as_ref().map_or(Ok(()), |fault| Err(E::custom(&fault.cause)))
    }

    /// A number, `null`, `true` or `false`, which mean what they do in any other text.
    fn word<E: de::Error>(self) -> Result<(), E> {
        self.add(|store, at, _| {
            let mark = store.tokens.lexicon.mark(&String::from_utf8_lossy(store.tokens.text.raw_word(at)));
            store.push(mark.unwrap_or(Cell::STRANGER), at)
        })
    }

    fn enclose<E: de::Error>(self, mut next: impl FnMut() -> Result<Option<()>, E>) -> Result<(), E> {
        self.add(|store, at, _| store.push(Cell::OPEN, at))?;
        let open = self.0.borrow().store.cells.last().map_or(0, |open| open.at);
        if next()?.is_none() {
            self.add(|store, _, _| store.push(Cell::BLANK, open))?;
        } else {
            while next()?.is_some() {}
        }
        self.add(|store, _, _| store.push(Cell::CLOSE, open))
    }
}

impl<'de> DeserializeSeed<'de> for JsonValue<'_, '_, '_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for JsonValue<'_, '_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.word()
    }

    fn visit_bool<E: de::Error>(self, _: bool) -> Result<(), E> {
        self.word()
    }

    fn visit_u64<E: de::Error>(self, _: u64) -> Result<(), E> {
        self.word()
    }

    fn visit_i64<E: de::Error>(self, _: i64) -> Result<(), E> {
        self.word()
    }

    fn visit_f64<E: de::Error>(self, _: f64) -> Result<(), E> {
        self.word()
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        // In a map from boards to their figures, a key is the board.
        let is_key = self.1 && text.bytes().filter(u8::is_ascii_digit).count() < 8;
        self.add(|store, at, length| match at.wrapping_add(1) {
            inside if is_key => store.push(Cell::KEY, inside),
            inside => syntax::string(text.as_bytes(), inside, length - 2, store),
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.enclose(|| items.next_element_seed(self))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        self.enclose(|| Ok(entries.next_entry_seed(Self(self.0, true), self)?.map(drop)))
    }
}
