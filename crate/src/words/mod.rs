//! Sentences about boards and tilts, in English and Korean.

mod faults;
mod steps;

pub(crate) use steps::narrate;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lang {
    English,
    Korean,
}

/// The same words in English and in Korean.
pub(crate) type Phrase = [&'static str; 2];

impl Lang {
    pub(crate) fn from_tag(tag: &str) -> Self {
        if tag == "ko" { Self::Korean } else { Self::English }
    }

    pub(crate) fn pick(self, phrase: Phrase) -> &'static str {
        phrase[self as usize]
    }

    /// The phrase with each `%` replaced by the next of `numbers`.
    /// The blog scripts are built without `core::fmt`, so they can't use `format!`.
    pub(crate) fn fill(self, phrase: Phrase, numbers: &[usize]) -> String {
        let mut numbers = numbers.iter();
        let mut text = String::new();
        for ch in self.pick(phrase).chars() {
            match if ch == '%' { numbers.next() } else { None } {
                Some(&number) => push_number(&mut text, number),
                None => text.push(ch),
            }
        }
        text
    }
}

pub(crate) fn push_number(text: &mut String, number: usize) {
    if number >= 10 {
        push_number(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}
