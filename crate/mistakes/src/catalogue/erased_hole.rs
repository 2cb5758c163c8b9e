//! A marble's letter is written over the hole, which then takes no marble again.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "erased-hole",
    title: |lang| say!(lang, mistakeErasedHole),
    advice: |lang| say!(lang, mistakeErasedHoleAdvice),
    group: MistakeGroup::Tilt,
    extent: Extent::Search,
    needs: Needs::Nothing,
    board: "me1-3x6-OR1B",
    programs,
    is_possible_in: writes_a_cell,
    code: SampleCode::new(
        &["- grid[at] = marble", "+ if grid[at] != \"O\": grid[at] = marble"],
        &["- grid[at] = marble;", "+ if (grid[at] != 'O') grid[at] = marble;"],
    ),
    package_edit: None,
};

fn programs() -> Vec<Program> {
    let with_queue =
        Program { roll, quits_on_loss: true, takes_first_win: true, ..Program::CORRECT };
    let recursive = Program { is_recursive: true, ..with_queue };
    [vec![with_queue], recursive.varied(&[RECURSION_MARKS, STILL, REPEAT, REVERSE, START])].concat()
}

fn roll(rolling: Rolling, slides: &mut [Slide]) {
    if let [leader, follower] = slides
        && leader.dropped()
    {
        *follower = rolling.again(follower, &[Slide { stop: Stop::Wall, ..*leader }]);
    }
}

/// Two other mistakes together give just the same outputs. So the source must put a character or a
/// variable into an array, as opposed to a flag or a count.
fn writes_a_cell(source: &str) -> bool {
    source.split(']').skip(1).filter_map(|rest| rest.trim_start().strip_prefix('=')).any(|value| {
        let value = value.trim_start().to_ascii_lowercase();
        let is_flag = value.starts_with("true") || value.starts_with("false");
        value.starts_with(|ch: char| ch.is_alphabetic() || "'\"".contains(ch)) && !is_flag
    })
}
