//! A text with its boards read, in which one board can be changed and the rest left as it was.

use super::{BoardError, Cause, Entry, Place, Source, encode, parse_all};
use crate::rules::Board;
use std::ops::Range;

pub struct Document {
    pub text: String,
    /// Never empty.
    pub entries: Vec<Entry>,
    /// The byte at which each line starts.
    lines: Vec<usize>,
}

/// What goes in place of some bytes of the text.
type Splice = (Range<usize>, String);

impl Document {
    /// Lines must end in `\n`, as they do in a text box.
    pub fn new(text: String) -> Self {
        let lines = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Self { entries: parse_all(&text), text, lines }
    }

    /// The document with `rows` as its board at `index`, and the index of that board in it.
    pub fn with_board(&self, index: usize, rows: &[String]) -> Result<(Self, usize), BoardError> {
        let board = Board::new(rows[0].len(), rows.concat().as_bytes())
            .map_err(|(flaw, _)| BoardError::new(Cause::Flaw(flaw), None))?;

        // The parser has the last word on whether an edit in place says what was meant.
        let source = self.entries[index].source.as_ref();
        let in_place = [Self::row_by_row, Self::as_judge_input]
            .into_iter()
            .filter_map(|edit| edit(self, source?, &board))
            .map(|splices| self.spliced(splices))
            .find(|edited| self.differs_only_in(edited, index, &board));
        Ok(in_place.map(|edited| (edited, index)).unwrap_or_else(|| {
            let appended = Self::new(format!("{}\n\n{board}\n", self.text.trim_end()));
            let last = appended.entries.len() - 1;
            (appended, last)
        }))
    }

    /// Keeps the comment marks, quotes and spacing that the rows were written with.
    fn row_by_row(&self, source: &Source, board: &Board) -> Option<Vec<Splice>> {
        let [first, .., last] = source.rows.as_slice() else {
            let is_code = source.rows.is_empty();
            return is_code.then(|| vec![(self.bytes(source.span), encode(board))]);
        };
        let between_cells = Place { column: first.span[0].column + 1, ..first.span[0] };
        let spacer = self.text.get(self.bytes([between_cells, first.second_cell?]))?;
        let write = |row: &String| row.chars().map(String::from).collect::<Vec<_>>().join(spacer);
        let old = &source.rows;
        let new = board.rows().iter().map(write).collect::<Vec<_>>();

        // Rows come and go just above the last.
        let kept = old.len().min(new.len()) - 1;
        let between_rows = self.text.get(self.bytes([old[old.len() - 2].span[1], last.span[0]]))?;
        let tail = self.bytes([old[kept].span[0], last.span[1]]);
        let is_resized = old.len() != new.len();
        if is_resized && (has_words(between_rows) || !self.has_only_rows(source, kept)) {
            return None;
        }
        let size = source.size.map(|span| (self.bytes(span), board.size_line()));
        let head = old
            .iter()
            .zip(&new)
            .take(kept)
            .map(|(row, cells)| (self.bytes(row.span), cells.clone()));
        Some(size.into_iter().chain(head).chain([(tail, new[kept..].join(between_rows))]).collect())
    }

    /// A size line holds together rows that would be read as two boards without it.
    fn as_judge_input(&self, source: &Source, board: &Board) -> Option<Vec<Splice>> {
        self.has_only_rows(source, 0).then(|| vec![(self.bytes(source.span), board.to_string())])
    }

    /// Whether nothing worth keeping stands between the rows, from the one at `from` on.
    fn has_only_rows(&self, source: &Source, from: usize) -> bool {
        source.rows[from..].windows(2).all(|pair| {
            self.text
                .get(self.bytes([pair[0].span[1], pair[1].span[0]]))
                .is_some_and(|gap| !has_words(gap))
        })
    }

    /// `splices` are in the order of the text.
    fn spliced(&self, splices: Vec<Splice>) -> Self {
        let mut text = String::new();
        let mut copied = 0;
        for (range, new) in splices {
            text += self.text.get(copied..range.start).unwrap_or_default();
            text += &new;
            copied = range.end;
        }
        Self::new(text + &self.text[copied..])
    }

    fn differs_only_in(&self, edited: &Self, index: usize, board: &Board) -> bool {
        let boards =
            |entry: &'_ Entry| entry.parsed.as_ref().ok().map(|parsed| parsed.board.clone());
        let wanted = |(i, entry)| if i == index { Some(board.clone()) } else { boards(entry) };
        self.entries.iter().enumerate().map(wanted).eq(edited.entries.iter().map(boards))
    }

    pub fn index_at(&self, place: Place) -> usize {
        self.spans().take_while(|[start, _]| *start <= place).count().saturating_sub(1)
    }

    pub fn index_after(&self, place: Place) -> Option<usize> {
        self.spans().position(|[_, end]| end > place)
    }

    fn spans(&self) -> impl Iterator<Item = [Place; 2]> {
        self.entries.iter().filter_map(|entry| Some(entry.source.as_ref()?.span))
    }

    /// The text of a stretch, such as a board's own lines.
    pub fn slice(&self, span: [Place; 2]) -> &str {
        self.text.get(self.bytes(span)).unwrap_or_default()
    }

    pub fn line(&self, line: u32) -> impl Iterator<Item = char> {
        let start = self.bytes([Place { line, column: 1 }; 2]).start;
        self.text[start..].chars().take_while(|&ch| ch != '\n')
    }

    fn bytes(&self, span: [Place; 2]) -> Range<usize> {
        let [start, end] = span.map(|Place { line, column }| {
            let line = self.lines.get(line as usize - 1).copied().unwrap_or(self.text.len());
            let mut characters = self.text[line..].char_indices();
            characters.nth(column as usize - 1).map_or(self.text.len(), |(at, _)| line + at)
        });
        start..end
    }
}

/// Whether there is more in `gap` than punctuation and a `<br>`.
fn has_words(gap: &str) -> bool {
    gap.replace("<br>", "").replace("\\n", "").contains(char::is_alphanumeric)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edit(text: &str, index: usize, rows: &str) -> (String, usize) {
        let rows: Vec<_> = rows.split('/').map(String::from).collect();
        let (edited, index) = Document::new(text.into()).with_board(index, &rows).unwrap();
        (edited.text, index)
    }

    #[test]
    fn a_board_keeps_its_form_and_its_surroundings() {
        for (before, rows, after) in [
            (
                "반례\n####\n#RO# <- 여기\n####\n답: 1",
                "####/#OR#/####",
                "반례\n####\n#OR# <- 여기\n####\n답: 1",
            ),
            (
                "// 3 4\n// ####\n// #RO#\n// ####",
                "###/#R#/#O#/###",
                "// 4 3\n// ###\n// #R#\n// #O#\n// ###",
            ),
            (
                "['###',\n '#R#',\n '#O#',\n '###']",
                "####/#RO#/####",
                "['####',\n '#RO#',\n '####']",
            ),
            ("# # # #\n# R O #\n# # # #", "#####/#R.O#/#####", "# # # # #\n# R . O #\n# # # # #"),
            ("see me1-3x4-RO, please", "####/#OR#/####", "see me1-3x4-OR, please"),
            (
                "look:\nR.O\nanswer: 1",
                "#####/#R.O#/#####",
                "look:\n3 5\n#####\n#R.O#\n#####\nanswer: 1",
            ),
        ] {
            assert_eq!(edit(before, 0, rows), (after.into(), 0));
        }
    }

    #[test]
    fn a_board_that_would_fall_in_two_gets_a_size_line() {
        let edited = edit("####\n#RO#\n#..#\n####\n#OR#\n####", 0, "####/#RO#/####/####/#OR#/####");
        assert_eq!(edited, ("6 4\n####\n#RO#\n####\n####\n#OR#\n####".into(), 0));
    }

    #[test]
    fn a_remark_is_never_cut_out_with_its_row() {
        let text = "###\n#R#\n#O# <- mine\n###";
        assert_eq!(
            edit(text, 0, "####/#RO#/####"),
            (format!("{text}\n\n3 4\n####\n#RO#\n####\n"), 1)
        );
    }
}
