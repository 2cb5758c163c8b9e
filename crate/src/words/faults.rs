//! The wording of errors and notes.

use super::Lang;
use crate::board::{MAX_MARBLES, MAX_SIDE};
use crate::error::{BoardError, Fault, Note, Place, Remark};

fn heading(place: Place, lang: Lang) -> String {
    let numbers = [place.line as usize, place.column as usize];
    lang.fill(["Line %, column %: ", "%번째 줄 %번째 글자: "], &numbers)
}

impl BoardError {
    pub(crate) fn message(&self, lang: Lang) -> String {
        let mut text = self.place.map(|place| heading(place, lang)).unwrap_or_default();
        if let Fault::UnknownCell(ch) = self.fault {
            // A control character would be invisible, or would act on a terminal.
            text.extend(['“', if ch.is_control() { '�' } else { ch }, '”']);
        }
        let (phrase, numbers): (_, &[usize]) = match self.fault {
            Fault::NoBoard => (
                [
                    "No board found. A board is rows of # (wall), . (floor), O (hole), R and B.",
                    "보드를 찾지 못했습니다. 보드는 #(벽), .(빈칸), O(구멍), R, B로 이루어진 줄들입니다.",
                ],
                &[],
            ),
            Fault::RaggedRow { found, expected } => (
                ["This row has % cells, but should have %.", "이 줄은 %칸인데, %칸이어야 합니다."],
                &[found, expected],
            ),
            Fault::UnknownCell(_) => (
                [
                    " is not a cell. Use #, ., O, R or B.",
                    " 문자는 쓸 수 없습니다. #, ., O, R, B만 쓰세요.",
                ],
                &[],
            ),
            Fault::SizeMismatch { stated, found } => (
                [
                    "The size line says % rows and % columns, but the board has % and %.",
                    "크기는 %행 %열이라고 적혀 있는데, 보드는 %행 %열입니다.",
                ],
                &[stated.0, stated.1, found.0, found.1],
            ),
            Fault::OpenBorder => (
                [
                    "The border is open here. A board needs # all round.",
                    "테두리가 뚫려 있습니다. 가장자리는 모두 #이어야 합니다.",
                ],
                &[],
            ),
            Fault::NoRed => (["The board has no red marble (R).", "빨간 구슬(R)이 없습니다."], &[]),
            Fault::NoHole => (["The board has no hole (O).", "구멍(O)이 없습니다."], &[]),
            Fault::TextTooLarge => {
                (["The text is over the 1 MB limit.", "텍스트가 1 MB를 넘습니다."], &[])
            }
            Fault::BoardTooLarge { rows, cols } => (
                ["The board is %×%, and the limit is %×%.", "보드가 %×%입니다. %×%까지만 됩니다."],
                &[rows, cols, MAX_SIDE, MAX_SIDE],
            ),
            Fault::TooManyMarbles => (
                ["Too many marbles: the limit is %.", "구슬이 너무 많습니다. %개까지만 됩니다."],
                &[MAX_MARBLES],
            ),
            Fault::DamagedCode => (
                [
                    "The board code is damaged or cut short.",
                    "보드 코드가 깨졌거나 중간에 잘렸습니다.",
                ],
                &[],
            ),
            Fault::NewerCode => (
                [
                    "This board code needs a newer marble-escape.",
                    "더 새로운 버전에서 만든 보드 코드입니다.",
                ],
                &[],
            ),
        };
        text + &lang.fill(phrase, numbers)
    }
}

impl Note {
    pub(crate) fn message(&self, lang: Lang) -> String {
        let phrase = match self.remark {
            Remark::ZeroAsHole => {
                ["Read the digit 0 as the hole O.", "숫자 0을 구멍 O로 읽었습니다."]
            }
            Remark::SizeSwapped => [
                "Read the size as columns, then rows. The judge gives rows first.",
                "크기를 열, 행 순서로 읽었습니다. 백준 입력은 행이 먼저입니다.",
            ],
            Remark::OutsideJudge(figures) => {
                let phrase = [
                    "This board is %×% with % R, % B and % O. The judge sets at most 10×10, with one of each.",
                    "%×% 크기에 R %개, B %개, O %개입니다. 백준의 제한(10×10 이하, 하나씩)을 벗어납니다.",
                ];
                return lang.fill(phrase, &figures);
            }
        };
        heading(self.place, lang) + lang.pick(phrase)
    }
}
