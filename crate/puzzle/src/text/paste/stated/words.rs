//! Every word of the grammar. `docs/solve.md` gives its forms.

/// Phrases, with a `|` between them. Case doesn't matter, and their spaces may be left out.
pub(super) type Phrases = &'static str;

/// Labels of the right answer.
pub(super) const RIGHT: Phrases = "answer|the answer|ans|correct|correct answer|correct output|\
    expected|expected answer|expected output|sample output|\
    답|정답|맞는 답|기댓값|기대값|기대 출력|예상 출력|올바른 출력|예제 출력|원래";

/// Labels of an output, which may be anyone's.
pub(super) const OUTPUT: Phrases = "output|출력";

/// Labels of what the poster's own program printed.
pub(super) const OWN: Phrases = "my answer|my output|my code|got|actual|actual output|result|wrong|\
    내 답|내 출력|내 코드|제 답|제 출력|제 코드|오답|틀린 답|틀림|결과|실행 결과|실제 출력";

/// What stands for a label before a board's number, as in `Case #2: 5` and `#2 5`.
pub(super) const CASE: Phrases = "case #|case|#";

/// What joins a label to its value.
pub(super) const JOINERS: Phrases = "::|:|=>|->|=|>|is|should be|은|는|이";

/// What may follow a value and add nothing.
pub(super) const UNITS: Phrases = "moves|tilts|회|번";
pub(super) const ENDINGS: Phrases = "입니다|예요|이에요|복사|copy";

/// What ends the statement, so that the rest of the line is about something else.
pub(super) const CONJUNCTIONS: Phrases = "but|이고|인데|가 나와야|이 나와야";

/// What opens a remark on a value.
pub(super) const REMARKS: Phrases = "<-|<|//";

/// Statements that give a variable a value, as programmers space them.
pub(super) const ASSIGNMENTS: [&str; 2] = ["ans = ", "answer = "];
