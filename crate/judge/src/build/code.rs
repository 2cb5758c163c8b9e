//! Looking through a C or C++ source, without its comments and strings.

use regex_lite::{Captures, Regex};

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("our own patterns are valid")
}

#[derive(Clone)]
pub(super) struct Code {
    pub(super) source: String,
    /// The source with spaces for its comments and strings, so that offsets hold in both.
    pub(super) bare: String,
}

impl Code {
    pub(super) fn new(source: String) -> Self {
        let blank = |found: &Captures| -> String {
            found[0].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
        };
        let prose = pattern(r#"//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#);
        Self { bare: prose.replace_all(&source, blank).into(), source }
    }

    pub(super) fn has(&self, text: &str) -> bool {
        pattern(text).is_match(&self.bare)
    }

    /// `names` are the alternatives of a pattern.
    pub(super) fn uses(&self, names: &str) -> bool {
        self.has(&format!(r"\b({names})\b"))
    }

    /// Rewrites the first group of the first match. `make` is given all the groups.
    pub(super) fn rewrite(&mut self, text: &str, make: impl Fn(&Captures) -> String) -> bool {
        let Some(found) = pattern(text).captures(&self.bare) else { return false };
        let mut source = self.source.clone();
        source.replace_range(found.get(1).map_or(0..0, |group| group.range()), &make(&found));
        *self = Self::new(source);
        true
    }

    pub(super) fn headers(&self) -> Vec<&str> {
        let name = |end: usize| {
            let mut words = self.source[end..].split(['<', '>', '"', '\n']).map(str::trim);
            words.find(|word| !word.is_empty()).unwrap_or_default()
        };
        pattern(r"#[ \t]*include").find_iter(&self.bare).map(|found| name(found.end())).collect()
    }

    /// The offset after the last `#include`, and after any `#if` that holds it.
    pub(super) fn end_of_includes(&self) -> usize {
        let mut end = 0;
        let mut depth = 0;
        let mut is_open = false;
        for found in pattern(r"(?m)^[ \t]*#[ \t]*(include|if|endif).*\n").captures_iter(&self.bare)
        {
            match &found[1] {
                "include" => is_open = true,
                "if" => depth += 1,
                _ => depth -= 1,
            }
            let at = found.get(0).map_or(0, |line| line.end());
            // A comment that starts on that line may not have ended.
            let start = found.get(0).map_or(0, |line| line.start());
            let is_in_comment =
                self.source[start..at].rfind("/*") > self.source[start..at].rfind("*/");
            if is_open && depth == 0 {
                let rest = if is_in_comment { self.source[at..].find("*/") } else { None };
                end = rest.map_or(at, |rest| at + rest + 2);
                is_open = false;
            }
        }
        end
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_includes_end_outside_any_comment_or_condition() {
        for (includes, rest, headers) in [
            ("#include <a>\n# include \"b.h\"\n", "int x;\n", vec!["a", "b.h"]),
            ("#include<a>\n", "/* 큐\n#include <b>\n*/\n", vec!["a"]),
            ("#ifdef X\n#include <a>\n#endif\n", "#if 1\n#endif\n", vec!["a"]),
            ("#include <a> /* one\ntwo */", "\nint x;\n", vec!["a"]),
        ] {
            let code = Code::new(format!("{includes}{rest}"));
            assert_eq!((code.end_of_includes(), code.headers()), (includes.len(), headers));
        }
    }
}
