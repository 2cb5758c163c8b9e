//! One line that rewrites itself on a terminal, and a line now and then in a log.

use i18n::{Lang, say};
use judge::{Session, Stage};
use std::io::{self, IsTerminal, Write};

#[derive(Default)]
pub(super) struct Progress {
    shown: usize,
    has_shown_failure: bool,
}

impl Progress {
    pub(super) fn show(&mut self, session: &Session, lang: Lang) {
        let mut out = io::stderr();
        let evidence = session.evidence();
        let number = evidence.total(|score| score.boards);
        let total = evidence.planned;
        if evidence.stage != Stage::Trying {
            return;
        }
        // The whole report may be most of a minute away.
        if !self.has_shown_failure
            && let Some(found) = evidence.counterexample()
        {
            self.clear();
            self.has_shown_failure = true;
            let _ = writeln!(out, "{}\n{}", say!(lang, checkFirstFailure), found.case.input());
        }
        let line = say!(lang, checkProgress, number, total, failed = evidence.total(|s| s.failed));
        if out.is_terminal() {
            self.shown = line.len();
            let _ = write!(out, "\r{line}");
        } else if number % if total > 1000 { 500 } else { 100 } == 1 {
            let _ = writeln!(out, "{line}");
        }
    }

    pub(super) fn clear(&self) {
        if self.shown > 0 {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.shown));
        }
    }
}
