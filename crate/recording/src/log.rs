//! What a recorder gives: a line of text for each step, written before the step's line runs.
//!
//! It starts with the source line, the depth of the call and the call's number, with spaces between them. Each
//! variable follows after a tab, as `name=value`, or as nothing if the last step had the same in that place. The parts
//! of a small struct or list are variables too, such as `cur.red[0]`. A grid's value has `|` before each row.
//! A last line `cut` says that the run went on. The program may have forged any of it.

use crate::Cell;
use puzzle::rules::Layout;
use std::collections::HashMap;

const MOST_STEPS: usize = 40_000;
const MOST_VALUES: usize = 150;
const LONGEST_NAME: usize = 60;

#[derive(Default)]
pub(crate) struct Interner {
    texts: Vec<String>,
    ids: HashMap<String, usize>,
}

impl Interner {
    pub(crate) fn add(&mut self, text: &str) -> usize {
        self.find(text).unwrap_or_else(|| {
            self.ids.insert(text.into(), self.texts.len());
            self.texts.push(text.into());
            self.texts.len() - 1
        })
    }

    pub(crate) fn find(&self, text: &str) -> Option<usize> {
        self.ids.get(text).copied()
    }

    pub(crate) fn get(&self, id: usize) -> &str {
        &self.texts[id]
    }

    pub(crate) fn into_texts(self) -> Vec<String> {
        self.texts
    }
}

/// The id of a variable's name.
pub(crate) type Name = usize;

/// The variable, and the way to its part: `cur.red[0]` is `cur` and `.red[0]`.
pub(crate) fn split_name(name: &str) -> [&str; 2] {
    name.split_at(name.find(['.', '[']).unwrap_or(name.len())).into()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Value {
    Number(i32),
    Text(usize),
    /// The id of its rows, and where it has one `R` and one `B`.
    Grid(usize, [Option<[u8; 2]>; 2]),
}

pub(crate) struct Entry {
    pub(crate) line: usize,
    pub(crate) depth: u16,
    pub(crate) call: u32,
    pub(crate) values: Vec<(Name, Value)>,
}

impl Entry {
    pub(crate) fn get(&self, name: Name) -> Option<Value> {
        self.values.iter().find(|&&(known, _)| known == name).map(|&(_, value)| value)
    }

    pub(crate) fn number(&self, name: Name) -> Option<i32> {
        if let Value::Number(number) = self.get(name)? { Some(number) } else { None }
    }

    pub(crate) fn letter(&self, grid: Name, marble: usize) -> Option<Cell> {
        let Value::Grid(_, letters) = self.get(grid)? else { return None };
        Some(letters[marble]?.map(i32::from))
    }
}

/// The steps, and whether they were cut. `lines` is how many the source has.
pub(crate) fn read(
    log: &str,
    lines: usize,
    layout: &Layout,
    texts: &mut Interner,
) -> (Vec<Entry>, bool) {
    let mut entries = Vec::new();
    let mut values = Vec::new();
    for row in log.lines().filter(|row| !row.is_empty()) {
        let mut fields = row.split('\t');
        let place: Vec<u32> =
            fields.next().unwrap_or_default().split(' ').flat_map(str::parse).collect();
        let (&[line, depth, call], true) = (&place[..], entries.len() < MOST_STEPS) else {
            return (entries, true);
        };
        let value = |(i, field): (usize, &str)| match field.split_once('=') {
            Some((name, value)) if (1..=LONGEST_NAME).contains(&name.len()) => {
                Some((texts.add(name), read_value(value, layout, texts)))
            }
            Some(_) => None,
            None => values.get(i).copied().flatten(),
        };
        values = fields.take(MOST_VALUES).enumerate().map(value).collect();
        if (1..=lines).contains(&(line as usize)) {
            let values = values.iter().flatten().copied().collect();
            entries.push(Entry { line: line as usize, depth: depth as u16, call, values });
        }
    }
    (entries, false)
}

fn read_value(text: &str, layout: &Layout, texts: &mut Interner) -> Value {
    if let Ok(number) = text.parse() {
        return Value::Number(number);
    }
    let Some(rows) = text.strip_prefix('|') else {
        return Value::Text(texts.add(&text.chars().take(24).collect::<String>()));
    };
    // An array may be larger than the board, and the board may start at index 1.
    let rows: Vec<_> = rows.split('|').collect();
    let corner = rows
        .iter()
        .take(2)
        .enumerate()
        .find_map(|(top, row)| Some((top, row.chars().position(|ch| ch == '#')?)));
    let Some((top, left)) = corner else { return Value::Text(texts.add("…")) };
    let cropped = |row: &&str| row.chars().skip(left).take(layout.cols()).collect::<String>();
    let rows: Vec<_> = rows.iter().skip(top).take(layout.rows()).map(cropped).collect();
    let find = |letter| {
        let mut cells = (0..).zip(&rows).flat_map(|(y, row)| {
            let found = (0..).zip(row.chars()).filter(move |&(_, symbol)| symbol == letter);
            found.map(move |(x, _)| [y, x])
        });
        let cell = cells.next();
        if cells.next().is_some() { None } else { cell }
    };
    Value::Grid(texts.add(&rows.join("/")), ['R', 'B'].map(find))
}
