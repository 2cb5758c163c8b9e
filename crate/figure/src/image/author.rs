//! Checking what an author adds to an image: captions, marks, a heading and the names of the axes.

use super::ImageOptions;
use super::subject::Subject;
use crate::Mark;
use i18n::say;

const LONGEST_CAPTION: usize = 500;
const LONGEST_HEADING: usize = 200;
const LONGEST_AXIS: usize = 8;

/// The row's name and the column's, from a text such as "x,y".
fn read_axes(text: &str) -> Option<[String; 2]> {
    let names: Vec<_> = text.split(',').map(|name| name.trim().to_owned()).collect();
    let is_name = |name: &String| (1..=LONGEST_AXIS).contains(&name.chars().count());
    <[_; 2]>::try_from(names).ok().filter(|[row, col]| row != col && is_name(row) && is_name(col))
}

impl Subject {
    pub(super) fn add_authors_own(&mut self, given: &ImageOptions) -> Result<(), String> {
        let lang = self.lang;
        for (step, text) in &given.captions {
            let step = step.parse().map_err(|_| self.no_such_step("captions", step))?;
            self.check_step("captions", step)?;
            if text.trim_end().chars().count() > LONGEST_CAPTION {
                return Err(say!(lang, errorImageCaption, step, most = LONGEST_CAPTION));
            }
            self.captions.insert(step, text.clone());
        }

        self.heading = given.heading.clone().filter(|text| !text.trim().is_empty());
        if self.heading.as_ref().is_some_and(|text| text.chars().count() > LONGEST_HEADING) {
            return Err(say!(lang, errorImageHeading, most = LONGEST_HEADING));
        }

        if let Some(value) = &given.axes {
            let wrong =
                || say!(lang, errorAttribute, name = "axes", value, wanted = "y,x / x,y / r,c");
            self.annotations.axes = Some(read_axes(value).ok_or_else(wrong)?);
        }

        if given.marks.len() > Mark::MOST {
            return Err(say!(lang, errorMarks, most = Mark::MOST));
        }
        for (number, mark) in (1..).zip(&given.marks) {
            self.check_mark(number, mark)?;
        }
        self.annotations.marks = given.marks.clone();
        Ok(())
    }

    fn check_mark(&self, number: usize, mark: &Mark) -> Result<(), String> {
        let (lang, layout, last) = (self.lang, self.board.layout(), self.figure.beats.len());
        let [from, to] = mark.cells();
        let (name, is_whole) = match mark {
            Mark::Ring { .. } => (format!("ring {from:?}"), true),
            Mark::Arrow { .. } => (format!("arrow {:?}", [from, to]), from != to),
            Mark::Ghost { .. } => (format!("ghost {from:?}"), true),
            Mark::Label { text, .. } => (
                format!("label {from:?}"),
                (1..=Mark::LONGEST_LABEL).contains(&text.chars().count()),
            ),
        };
        let (rows, cols) = (layout.rows(), layout.cols());
        if !is_whole {
            Err(say!(lang, errorMark, number, mark = name))
        } else if [from, to].iter().any(|&[row, col]| row >= rows || col >= cols) {
            Err(say!(lang, errorMarkOff, number, mark = name, rows, cols))
        } else if let Some(step) = mark.step().filter(|&step| step > last) {
            Err(say!(lang, errorMarkStep, number, mark = name, step, last))
        } else {
            Ok(())
        }
    }
}
