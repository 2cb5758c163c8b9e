//! What a recorder gives: a line of text for each step, written before the step's line runs.
//!
//! It starts with the source line, the depth of the call and the call's number, with spaces between them. Each
//! variable follows after a tab, as `name=value`, or as nothing if the last step had the same in that place. The parts
//! of a small struct or list are variables too, such as `cur.red[0]`. A grid's value has `|` before each row.
//! A function's result may be the variable `return`, in a last step of its own.
//!
//! There are three other kinds of line:
//!
//! - `gap`: steps are left out here. A loop of up to 8 lines that calls nothing is logged for only 24 rounds, so
//!   that clearing a table doesn't use up the steps. One that goes on and on is logged again in the end.
//! - `cut`: the steps are used up. From here on each line is logged twice more, which is enough to see the ending.
//! - `out LINE TEXT`: the last 40 characters that a line printed. These come in the order of their last printing.
//!
//! The program may have forged any of it.

use crate::Cell;
use puzzle::job::pause;
use puzzle::rules::Layout;
use std::collections::HashMap;
use std::rc::Rc;

/// A little more than any recorder gives.
const MOST_ENTRIES: usize = 50_000;
const MOST_VALUES: usize = 600;
const LONGEST_NAME: usize = 60;
const LONGEST_VALUE: usize = 24;
/// Reading this many takes a millisecond or so.
const FIELDS_IN_SLICE: usize = 20_000;

#[derive(Clone, Default)]
pub(crate) struct Interner {
    texts: Vec<Rc<str>>,
    ids: HashMap<Rc<str>, TextId>,
}

/// Of a text in an [`Interner`].
pub(crate) type TextId = u32;
/// Of a variable's name.
pub(crate) type Name = TextId;

impl Interner {
    pub(crate) fn add(&mut self, text: &str) -> TextId {
        self.find(text).unwrap_or_else(|| {
            let id = self.texts.len() as TextId;
            self.texts.push(text.into());
            self.ids.insert(self.texts[id as usize].clone(), id);
            id
        })
    }

    pub(crate) fn find(&self, text: &str) -> Option<TextId> {
        self.ids.get(text).copied()
    }

    pub(crate) fn get(&self, id: TextId) -> &str {
        &self.texts[id as usize]
    }

    pub(crate) fn into_texts(self) -> Vec<String> {
        self.texts.iter().map(|text| text.to_string()).collect()
    }

    pub(crate) fn spell(&self, value: Value) -> String {
        match value {
            Value::Number(number) => number.to_string(),
            Value::Text(text) | Value::Grid { rows: text, .. } => self.get(text).into(),
        }
    }
}

/// The variable, and the way to its part: `cur.red[0]` is `cur` and `.red[0]`.
pub(crate) fn split_name(name: &str) -> (&str, &str) {
    name.split_at(name.find(['.', '[']).unwrap_or(name.len()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Value {
    Number(i32),
    Text(TextId),
    /// Its rows with `/` between them, and where it has one `R` and one `B`.
    Grid {
        rows: TextId,
        letters: [Option<[u8; 2]>; 2],
    },
}

/// The moment before a line runs.
pub(crate) struct Entry {
    pub(crate) line: usize,
    pub(crate) depth: u32,
    pub(crate) call: u32,
    pub(crate) values: Rc<[(Name, Value)]>,
    pub(crate) follows_gap: bool,
}

impl Entry {
    pub(crate) fn get(&self, name: Name) -> Option<Value> {
        self.values.iter().find(|&&(known, _)| known == name).map(|&(_, value)| value)
    }

    pub(crate) fn number(&self, name: Name) -> Option<i32> {
        if let Value::Number(number) = self.get(name)? { Some(number) } else { None }
    }

    pub(crate) fn letter(&self, grid: Name, marble: usize) -> Option<Cell> {
        let Value::Grid { letters, .. } = self.get(grid)? else { return None };
        Some(letters[marble]?.map(i32::from))
    }
}

#[derive(Default)]
pub(crate) struct Log {
    pub(crate) entries: Vec<Entry>,
    /// How many entries came before the cut, if there is one.
    pub(crate) cut: Option<usize>,
    /// Each line that printed, with the end of what it printed.
    pub(crate) printed: Vec<(usize, String)>,
}

/// `lines` is how many the source has.
pub(crate) async fn read(text: &str, lines: usize, layout: &Layout, texts: &mut Interner) -> Log {
    let mut log = Log::default();
    let mut values: Vec<Option<(Name, Value)>> = Vec::new();
    let mut follows_gap = false;
    let mut fields_read = 0;
    let line_in = |word: &str| word.parse().ok().filter(|line| (1..=lines).contains(line));
    for row in text.lines().filter(|row| !row.is_empty()) {
        if let Some(printed) = row.strip_prefix("out ") {
            let (line, text) = printed.split_once(' ').unwrap_or((printed, ""));
            log.printed.extend(line_in(line).map(|line| (line, text.into())));
            continue;
        }
        let mut fields = row.split('\t');
        let place: Vec<_> = fields.next().unwrap_or_default().split(' ').collect();
        let (&[line, depth, call], true) = (&place[..], log.entries.len() < MOST_ENTRIES) else {
            follows_gap = true;
            if row != "gap" {
                log.cut.get_or_insert(log.entries.len());
            }
            continue;
        };

        let read_field = |(index, field): (usize, &str)| match field.split_once('=') {
            Some((name, value)) if (1..=LONGEST_NAME).contains(&name.len()) => {
                Some((texts.add(name), read_value(value, layout, texts)))
            }
            Some(_) => None,
            None => values.get(index).copied().flatten(),
        };
        let next: Vec<_> = fields.take(MOST_VALUES).enumerate().map(read_field).collect();
        let unchanged = if next == values { log.entries.last() } else { None };
        let shared = unchanged.map(|entry| entry.values.clone());
        values = next;
        if let (Some(line), Ok(depth), Ok(call)) = (line_in(line), depth.parse(), call.parse()) {
            let values = shared.unwrap_or_else(|| values.iter().flatten().copied().collect());
            log.entries.push(Entry { line, depth, call, values, follows_gap });
            follows_gap = false;
        }
        fields_read += values.len() + 1;
        if fields_read > FIELDS_IN_SLICE {
            fields_read = 0;
            pause().await;
        }
    }
    log
}

fn read_value(text: &str, layout: &Layout, texts: &mut Interner) -> Value {
    if let Ok(number) = text.parse() {
        return Value::Number(number);
    }
    let Some(rows) = text.strip_prefix('|') else {
        return Value::Text(texts.add(&text.chars().take(LONGEST_VALUE).collect::<String>()));
    };
    // An array may be larger than the board, and the board may start at index 1.
    let rows: Vec<_> = rows.split('|').collect();
    let first_wall =
        |(top, row): (usize, &&str)| Some((top, row.chars().position(|ch| ch == '#')?));
    let Some((top, left)) = rows.iter().take(2).enumerate().find_map(first_wall) else {
        return Value::Text(texts.add("…"));
    };
    let cropped = |row: &&str| row.chars().skip(left).take(layout.cols()).collect::<String>();
    let rows: Vec<_> = rows.iter().skip(top).take(layout.rows()).map(cropped).collect();
    let only_cell_of = |letter| {
        let mut cells = (0..).zip(&rows).flat_map(|(y, row)| {
            let found = (0..).zip(row.chars()).filter(move |&(_, symbol)| symbol == letter);
            found.map(move |(x, _)| [y, x])
        });
        let cell = cells.next();
        if cells.next().is_some() { None } else { cell }
    };
    Value::Grid { rows: texts.add(&rows.join("/")), letters: ['R', 'B'].map(only_cell_of) }
}
