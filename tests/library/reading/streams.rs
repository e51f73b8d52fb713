//! Input that is long, slow or endless.

use std::{
    io::{self, Read},
    sync::Arc,
};

use slidecheck::game::Description;
use slidecheck::notation::{ReadOptions, read};

#[test]
fn places_stay_right_and_short_far_into_a_stream() {
    let text = "1 2 3 0\r\n".repeat(50_000) + &" ".repeat(200_000) + "1 2 2 0" + &" ".repeat(200_000);
    let error = read(text.as_bytes(), &ReadOptions::default()).last().unwrap().unwrap_err();
    let place = error.place.unwrap();
    assert_eq!((place.line, place.column, &place.excerpt[place.span]), (50_001, 200_005, "2"));
    assert!(place.excerpt.len() < 120);
}

/// Repeats its text for ever, in reads of one piece each.
struct Endless(&'static str, usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer[0] = self.0.as_bytes()[self.1 % self.0.len()];
        self.1 += 1;
        Ok(1)
    }
}

#[test]
fn a_board_is_given_once_the_text_has_shown_where_it_ends() {
    /// Fails where a pipe would wait.
    struct Waiting;
    impl Read for Waiting {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the reader waits for more")
        }
    }
    let description = Arc::new(Description::default());
    for text in
        ["1 2 3/4 5 6/7 8 0\n", "{\"board\": [1,2,3,0]}\n", &"1 2 3 4 5 6 7 8 0\n".repeat(2), &"1 2\n3 0\n".repeat(4)]
    {
        assert!(description.read(text.as_bytes().chain(Waiting)).next().unwrap().is_ok(), "{text:?}");
    }
}

#[test]
fn endless_input_is_streamed_or_refused() {
    let options = ReadOptions::default();
    assert_eq!(read(Endless("1，2，3，0\r\n", 0), &options).take(1_000).flatten().last().unwrap().line, 1_000);
    assert_eq!(read(Endless("1 2\n3 0\n", 0), &options).take(1_000).flatten().count(), 1_000);
    let error = read(Endless("[", 0), &options).next().unwrap().unwrap_err();
    assert_eq!(error.cause, "brackets may nest at most 64 deep");
}
