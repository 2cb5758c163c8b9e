//! A C or C++ program, and what is put round it so that any compiler treats it as GCC 11 does.

use super::code::{Code, pattern};
use super::{Build, headers};
use crate::{End, Language, Note, Platform, Run};
use std::collections::BTreeSet;

const HABITS: &str = include_str!("../../harnesses/habits.h");
const AS_GCC: &str = include_str!("../../harnesses/as-gcc.h");
const CHECKED_SCANF: &str = include_str!("../../harnesses/checked-scanf.h");
const CHECKS: &str = include_str!("../../harnesses/checks.c");

#[derive(Clone)]
pub(crate) struct CProgram {
    language: Language,
    platform: Platform,
    original: String,
    code: Code,
    standard: String,
    had_void_main: bool,
    /// Includes and declarations, for before the source.
    additions: BTreeSet<String>,
    /// Its own names that the library has too.
    clashes: BTreeSet<String>,
}

impl CProgram {
    pub(super) fn new(original: String, language: Language, platform: Platform) -> Self {
        let mut program = Self {
            language,
            platform,
            code: Code::new(original.clone()),
            original,
            standard: language.standard.clone().unwrap_or_default(),
            had_void_main: false,
            additions: BTreeSet::new(),
            clashes: BTreeSet::new(),
        };
        program.standardise_main();
        program
    }

    fn is_cpp(&self) -> bool {
        self.standard.contains("++")
    }

    /// GCC takes several forms of `main` that clang refuses, or that WebAssembly can't call.
    fn standardise_main(&mut self) {
        if self.is_cpp() {
            self.code.rewrite(r"(?:^|[;}>])\s*(main)\s*\([^()]*\)\s*\{", |_| "int main".into());
            return;
        }
        if pattern(r"\bmain\b").find_iter(&self.code.bare).count() == 1 {
            let as_variables = r"\bmain *(\( *(?:int +)?(\w+)((?: *, *\w+)*) *\)(\s*)\{)";
            self.code.rewrite(as_variables, |found| match &found[2] {
                "void" | "int" => found[1].into(),
                count => format!("(void){}{{ int {count} = 1{};", &found[4], &found[3]),
            });
        }
        self.had_void_main =
            self.code.rewrite(r"\bvoid\s+(main)\s*\(\s*(void)?\s*\)\s*\{", |_| "void_main".into());
    }

    /// The linker's complaint, which WebAssembly's doesn't make.
    pub(super) fn lack_of_main(&self) -> Option<String> {
        let is_lacking = !self.had_void_main && !self.code.uses("main|__libc_start_main");
        is_lacking.then(|| "error: undefined reference to `main'".into())
    }

    pub(super) fn uses_long(&self) -> bool {
        let wide = pattern(r"\blong\s+((int|unsigned|signed)\s+)*(long|double)\b");
        let narrow = r"\b(long|U?LONG_M(AX|IN)|to_ulong|__builtin_\w+[^l]l|(0[xX][\da-fA-F]+|\d+)[uU]?[lL][uU]?)\b";
        pattern(narrow).is_match(&wide.replace_all(&self.code.bare, ""))
    }

    /// Works round what GCC 11 wouldn't have complained of. Returns whether anything has changed.
    pub(super) fn mend(&mut self, errors: &str) -> bool {
        let before = self.additions.len() + self.clashes.len();
        if self.is_cpp() {
            let wanted = headers::wanted(&self.code, errors).into_iter();
            self.additions.extend(wanted.map(|header| format!("#include <{header}>\n")));
        } else if errors.contains("previous implicit declaration") {
            // GCC lets a void function be called before it is declared.
            for found in pattern(r"error: conflicting types for '(\w+)'").captures_iter(errors) {
                let is_void = self.code.has(&format!(r"\bvoid\s+{}\s*\(", &found[1]));
                self.additions.extend(is_void.then(|| format!("void {}();\n", &found[1])));
            }
        }
        self.clashes.extend(clashes(errors, self.language).filter(|name| self.code.uses(name)));
        self.additions.len() + self.clashes.len() > before
    }

    pub(super) fn renamed(&self) -> Option<String> {
        let names: Vec<_> = self.clashes.iter().map(String::as_str).collect();
        (!names.is_empty()).then(|| names.join(", "))
    }

    pub(super) fn in_older_standard(&self) -> Option<Self> {
        let standard = self.language.older_standard.clone()?;
        Some(Self { standard, clashes: BTreeSet::new(), ..self.clone() })
    }

    pub(super) fn notes(&self, built: &Run) -> Vec<Note> {
        if built.ending != End::Finished {
            let is_misnamed =
                !self.is_cpp() && self.code.has(r"include\s*<\w+>|bits/|\busing\s+namespace\b");
            let missing =
                if self.is_cpp() { headers::missing(&self.code, &built.errors) } else { None };
            let missing = missing.map(|(name, header)| Note::MissingHeader { name, header });
            return is_misnamed.then_some(Note::LooksLikeCpp).into_iter().chain(missing).collect();
        }
        let call =
            pattern(r"\b(scanf_s|printf_s|freopen_s|fopen_s)\s*\(").captures(&self.code.bare);
        let call = call.filter(|call| !self.code.has(&format!("define {}", &call[1])));
        let visual_studio = call.map(|call| Note::VisualStudio(call[1].into()));
        visual_studio.into_iter().chain(self.had_void_main.then_some(Note::VoidMain)).collect()
    }

    /// As the real judge builds it.
    pub(super) fn plain(&self) -> Build {
        self.build("", &[], None)
    }

    /// Builds that stop at undefined behaviour, the most thorough first. Not every compiler has every check.
    pub(crate) fn checked(&self) -> [Build; 3] {
        let sanitizers = [
            "-fsanitize=bounds,return,signed-integer-overflow",
            "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS",
        ];
        let with_pattern = [&sanitizers[..], &["-ftrivial-auto-var-init=pattern"]].concat();
        let scanf = if self.code.uses("scanf") { CHECKED_SCANF } else { "" };
        [(scanf, &with_pattern[..]), ("", &with_pattern), ("", &sanitizers)]
            .map(|(macros, flags)| self.build(macros, flags, Some(CHECKS)))
    }

    pub(crate) fn line(&self, number: u32) -> &str {
        self.original.lines().nth((number as usize).wrapping_sub(1)).unwrap_or_default().trim()
    }

    fn build(&self, macros: &str, more_flags: &[&str], checks: Option<&'static str>) -> Build {
        let language = self.language;
        let file_name = self.language.file_name.clone();
        let mut macros = macros.to_owned();
        if self.is_cpp() {
            macros += &headers::hiding(&self.code);
        }
        macros.extend(self.clashes.iter().map(|name| format!("#define {name} {name}_\n")));
        // By macro and after the includes, so that errors still quote the author's own lines.
        let (includes, rest) = self.code.source.split_at(self.code.end_of_includes());
        let next_line = includes.matches('\n').count() + 1;
        // The real exit status is whatever was left in a register.
        let main = "int main(void) { void_main(); return 1; }\n";
        let source = format!(
            "{}#line 1 \"{file_name}\"\n{includes}\n{macros}#line {next_line}\n{rest}\n{}",
            self.prelude(),
            if self.had_void_main { main } else { "" },
        );
        let standard = format!("-std={}", self.standard);
        let flags = [&standard, "-O2", "-w", "-DONLINE_JUDGE", "-DBOJ"].into_iter();
        let tolerance = language.tolerated.iter().map(|warning| format!("-Wno-{warning}"));
        let flags = flags.chain(more_flags.iter().copied()).map(String::from).chain(tolerance);
        let original = self.original.clone();
        Build { language, file_name, source, original, flags: flags.collect(), checks }
    }

    /// The stand-ins include headers of their own, so only a source that needs them gets them.
    fn prelude(&self) -> String {
        let uses = |names| self.code.uses(names);
        let mixes_streams = (uses("cout") && uses("printf|puts|putchar"))
            || (uses("cin") && uses("scanf|getchar|fgets"));
        let is_unsynced = self.platform == Platform::Browser && uses("sync_with_stdio");
        let switches = [
            ("FILE_STREAMS", uses("[io]fstream")),
            ("GETS", !self.is_cpp() && uses("gets")),
            ("GNU_ALGORITHMS", self.is_cpp() && uses("__gcd|__lg")),
            ("OWN_BUFFERS", is_unsynced && mixes_streams),
        ];
        let defined = switches
            .iter()
            .filter(|(_, is_on)| *is_on)
            .map(|(name, _)| format!("#define JUDGE_{name}\n"));
        let has_habits = uses("f(re)?open(_s)?|scanf_s|printf_s|system|[io]fstream");
        let mut prelude: String = self.additions.iter().cloned().chain(defined).collect();
        prelude += AS_GCC;
        prelude + if has_habits { HABITS } else { "" }
    }
}

/// The program's own names that the library has too, as `visit` or `y1`. Which names those are
/// depends on the compiler, so the author's may well have allowed them.
fn clashes(errors: &str, language: Language) -> impl Iterator<Item = String> {
    let clash = pattern(concat!(
        r"reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind",
        r"|(\w+)[\[\]\d ]*' redeclared as different kind",
    ));
    // The other declaration must be the library's, or the clash is the program's own fault.
    let in_library = |line: &str| line.contains("note: ") && !line.contains(&language.file_name);
    let lines = errors.lines().collect::<Vec<_>>();
    let mut names = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let Some(found) = clash.captures(line) else { continue };
        let mut notes = lines[at + 1..].iter().take_while(|line| !line.contains("error: "));
        if notes.any(|line| in_library(line)) {
            names.extend(found.iter().skip(1).flatten().map(|name| name.as_str().to_owned()));
        }
    }
    names.into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_32_bit_long_counts_as_one() {
        let uses_long = |source: &str| {
            CProgram::new(source.into(), Language::named("cpp"), Platform::Browser).uses_long()
        };
        let narrow = ["long a;", "unsigned long int a;", "1L << 40", "1ul", "__builtin_ctzl(a)"];
        let wide =
            ["long long a; // long", "long double a;", "1LL << 40", "__builtin_ctzll(a)", "a1l"];
        assert_eq!(narrow.map(uses_long), [true; 5]);
        assert_eq!(wide.map(uses_long), [false; 5]);
    }
}
