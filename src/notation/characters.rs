//! What each character is, and which runs of them are markup.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Space,
    /// A tab, a semicolon, or a comma, which stands for the rest.
    Separator(char),
    LineEnd,
    Open,
    Close,
    Slash,
    Colon,
    Quote,
    Hash,
    /// Part of a word or a number.
    Letter,
    /// Decoration, unless a goal declares it as a label.
    Symbol,
}

/// What the character at the start of `bytes` is, and its length.
#[inline]
pub(super) fn classify(bytes: &[u8]) -> (Class, usize) {
    let character = match bytes[0] {
        byte if byte.is_ascii() => Some(char::from(byte)),
        _ => bytes[..bytes.len().min(4)].utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()),
    };
    let Some(character) = character else { return (Class::Letter, 1) };
    let class = match character {
        '\n' | '\r' => Class::LineEnd,
        '\t' => Class::Separator('\t'),
        ',' | '，' | '、' | '|' | '&' | '│' | '┃' | '║' | '┆' | '╎' | '｜' => Class::Separator(','),
        ';' | '；' => Class::Separator(';'),
        '[' | '(' | '{' => Class::Open,
        ']' | ')' | '}' => Class::Close,
        '/' => Class::Slash,
        ':' | '=' | '：' => Class::Colon,
        '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => Class::Quote,
        '#' => Class::Hash,
        '_' | '.' | '-' | '+' | '−' | '×' => Class::Letter,
        // A byte-order mark turns up mid-file when files are joined.
        '\u{feff}' | '\u{200b}' => Class::Space,
        _ if character.is_whitespace() => Class::Space,
        _ if character.is_alphanumeric() => Class::Letter,
        _ => Class::Symbol,
    };
    (class, character.len_utf8())
}

pub(super) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// The length of the word at the start of `bytes`, or of its first character if that is punctuation.
pub(super) fn word_length(bytes: &[u8]) -> usize {
    let mut length = bytes.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    while length < bytes.len() {
        match classify(&bytes[length..]) {
            (Class::Letter, step) => length += step,
            (class, step) if length == 0 && class != Class::LineEnd => return step,
            _ => break,
        }
    }
    length
}

/// The length of the colour code, HTML tag or LaTeX command that starts `line`, and what it stands for.
pub(super) fn markup(line: &[u8]) -> Option<(Class, usize)> {
    const TAGS: &str = "table thead tbody tr td th b i u s em strong span pre code br div p";
    let letters = |from: usize| &line[from..][..line[from..].iter().take_while(|b| b.is_ascii_alphabetic()).count()];
    let past = |end: u8| Some(line.iter().position(|&byte| byte == end)? + 1);
    match line {
        [0x1b, b'[', rest @ ..] => Some((Class::Space, 3 + rest.iter().position(u8::is_ascii_alphabetic)?)),
        [b'&', b'n', b'b', b's', b'p', b';', ..] => Some((Class::Space, 6)),
        [b'<', second, ..] => {
            let (closes, name) = (*second == b'/', letters(1 + usize::from(*second == b'/')).to_ascii_lowercase());
            // The slash of any closing tag would end a row.
            let other = (closes && !name.is_empty()).then_some("");
            let class = match (closes, TAGS.split(' ').find(|tag| tag.as_bytes() == name).or(other)?) {
                (false, "tr" | "td" | "th") => Class::Open,
                (true, "tr" | "td" | "th") => Class::Close,
                (_, "br") => Class::LineEnd,
                _ => Class::Space,
            };
            Some((class, past(b'>')?))
        }
        // The end of a row in LaTeX, and a line break inside a string literal.
        [b'\\', b'\\' | b'n', ..] => Some((Class::LineEnd, 2)),
        [b'\\', b'[' | b']' | b'(' | b')', ..] => Some((Class::Space, 2)),
        [b'\\', ..] => match letters(1) {
            b"begin" | b"end" => {
                let name = past(b'}')?;
                let columns = line[name..].strip_prefix(b"{").and_then(|rest| rest.iter().position(|&b| b == b'}'));
                Some((Class::Space, name + columns.map_or(0, |length| length + 2)))
            }
            command => Some((Class::Space, 1 + command.len())),
        },
        _ => None,
    }
}

/// The columns that text takes on a screen.
pub(super) fn width(text: &[u8]) -> usize {
    let text = String::from_utf8_lossy(text);
    let mut stops = text.split('\t').map(textwrap::core::display_width);
    let first = stops.next().unwrap_or(0);
    stops.fold(first, |column, width| (column + 1).next_multiple_of(8) + width)
}

/// The fast path: at most one space, then up to seven digits that white space or punctuation ends. Returns the
/// number and where it starts and ends. All eight bytes are handled as one word, with no branch on the length.
#[inline(always)]
pub(super) fn plain_number(bytes: &[u8], index: usize) -> Option<(u32, usize, usize)> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let mut start = index;
    if *bytes.get(index)? == b' ' {
        start += 1;
    }
    let word = u64::from_le_bytes(*bytes.get(start..)?.first_chunk()?);
    let digits = word ^ (EACH * u64::from(b'0'));
    // Adding 0x76 sets the top bit of a byte that is over 9.
    let not_digits = (digits.wrapping_add(EACH * 0x76) | digits) & (EACH * 0x80);
    let length = not_digits.trailing_zeros() / 8;
    let is_end = |byte| matches!(byte, b' ' | b'\n' | b'\r' | b'\t' | b',' | b';' | b'/' | b']' | b')' | b'}' | b'"');
    if !(1..8).contains(&length) || !is_end((word >> (8 * length)) as u8) {
        return None;
    }
    // Join neighbouring digits, then pairs, then fours.
    let digits = digits << (64 - 8 * length);
    let pairs = (digits * 10 + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_FFFF_0000_FFFF;
    let number = (fours & 0xFFFF) * 10_000 + (fours >> 32);
    Some((number as u32, start, start + length as usize))
}
