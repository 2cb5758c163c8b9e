//! Each mistake's id, its words, and a small board that exposes it whatever the order of directions.

use super::Mistake;
use crate::words::Phrase;

pub(crate) struct Entry {
    pub(crate) mistake: Mistake,
    pub(crate) id: &'static str,
    pub(crate) board: &'static str,
    pub(crate) title: Phrase,
    pub(crate) advice: Phrase,
}

pub(crate) const CATALOGUE: [Entry; 12] = [
    Entry {
        mistake: Mistake::EarlyWin,
        id: "early-win",
        board: "me1-4x5-OB1-1Rw",
        title: ["Winning as soon as red drops", "빨강이 빠지자마자 성공 처리"],
        advice: [
            "Blue follows red into the hole in the same tilt, and that loses. Let both marbles finish, then check blue first.",
            "같은 기울이기에서 파랑이 따라 빠지면 실패입니다. 두 구슬을 끝까지 굴린 뒤 파랑부터 확인하세요.",
        ],
    },
    Entry {
        mistake: Mistake::RedFirst,
        id: "red-first",
        board: "me1-4x6-2R1-1O1B",
        title: ["Always moving red first", "항상 빨강부터 굴리기"],
        advice: [
            "Red stops against a blue that is about to roll away. Move the marble that is in front first.",
            "곧 굴러갈 파랑에 빨강이 막혀 버립니다. 기울이는 쪽으로 앞에 있는 구슬부터 굴리세요.",
        ],
    },
    Entry {
        mistake: Mistake::SameCell,
        id: "same-cell",
        board: "me1-4x5-2O-BR1",
        title: ["Letting both marbles share a cell", "두 구슬을 한 칸에 두기"],
        advice: [
            "Rolled separately, both can end on one cell. Step back the one that travelled farther.",
            "따로 굴리면 두 구슬이 같은 칸에 멈출 수 있습니다. 더 많이 움직인 구슬을 한 칸 되돌리세요.",
        ],
    },
    Entry {
        mistake: Mistake::WrongStepBack,
        id: "wrong-step-back",
        board: "me1-4x5-B1R-O2",
        title: ["Stepping the wrong marble back", "엉뚱한 구슬을 한 칸 되돌리기"],
        advice: [
            "The marbles pass through each other. The one that travelled farther was behind, so it is the one to step back.",
            "구슬이 서로를 통과해 버립니다. 더 많이 움직인 구슬이 뒤에 있던 구슬이니, 그쪽을 되돌려야 합니다.",
        ],
    },
    Entry {
        mistake: Mistake::RestOnHole,
        id: "rest-on-hole",
        board: "me1-4x5-B2-RO1",
        title: ["Dropping only at rest on the hole", "구멍 위에 멈출 때만 빠뜨리기"],
        advice: [
            "A marble drops as it passes over the hole. Check for it at every cell, and not just at the end.",
            "구슬은 구멍 위를 지나가기만 해도 빠집니다. 멈춘 뒤가 아니라 한 칸 움직일 때마다 확인하세요.",
        ],
    },
    Entry {
        mistake: Mistake::GhostWalls,
        id: "ghost-walls",
        board: "me1-4x5-B1R-O2",
        title: ["Leaving R and B in the grid", "지도에 R과 B를 남겨 두기"],
        advice: [
            "The starting cells act as walls for ever. Replace both letters with . as you read the board.",
            "시작 칸이 계속 벽처럼 길을 막습니다. 입력을 읽을 때 두 글자를 .으로 바꾸세요.",
        ],
    },
    Entry {
        mistake: Mistake::EleventhTilt,
        id: "eleventh-tilt",
        board: "me1-5x7-w1wR1-B4-4O",
        title: ["Allowing an eleventh tilt", "11번째 기울이기까지 허용"],
        advice: [
            "A position reached in ten tilts must not be tilted again. Stop when the count is 10 or more.",
            "10번 만에 도달한 상태는 더 기울이면 안 됩니다. 횟수가 10 이상이면 멈추세요.",
        ],
    },
    Entry {
        mistake: Mistake::NineTilts,
        id: "nine-tilts",
        board: "me1-6x5-1O1-1w1-3-BRw",
        title: ["Allowing only nine tilts", "9번까지만 허용"],
        advice: [
            "A win on the tenth tilt counts. A position reached in nine tilts must still be tried.",
            "10번째에 빠뜨려도 성공입니다. 9번 만에 도달한 상태도 한 번 더 기울여 봐야 합니다.",
        ],
    },
    Entry {
        mistake: Mistake::StopOnBlue,
        id: "stop-on-blue",
        board: "me1-4x5-1O1-RB1",
        title: ["Ending the search when blue drops", "파랑이 빠지면 탐색 전체를 종료"],
        advice: [
            "Only that one branch has failed. Go on to the next direction: continue, not return.",
            "그 갈래 하나만 실패한 것입니다. return이 아니라 continue로 다음 방향을 보세요.",
        ],
    },
    Entry {
        mistake: Mistake::ContinueAfterBlue,
        id: "continue-after-blue",
        board: "me1-4x5-B1R-O2",
        title: ["Searching on after blue has dropped", "파랑이 빠진 뒤에도 계속 탐색"],
        advice: [
            "Once blue has dropped, the game is lost for good. Never put that position in the queue.",
            "파랑이 빠지면 그것으로 끝입니다. 그 상태는 큐에 넣지 마세요.",
        ],
    },
    Entry {
        mistake: Mistake::RedOnlyVisited,
        id: "red-only-visited",
        board: "me1-4x5-BRO-1w1",
        title: ["Marking only red's cell as visited", "빨강의 위치만 방문 처리"],
        advice: [
            "Red on the same cell with blue elsewhere is a new position. Mark the pair of cells.",
            "빨강이 같은 칸이어도 파랑이 다른 칸이면 새로운 상태입니다. 두 위치를 한 쌍으로 기록하세요.",
        ],
    },
    Entry {
        mistake: Mistake::SeparateVisited,
        id: "separate-visited",
        board: "me1-4x6-OR1B-w1w1",
        title: ["Keeping two separate visited grids", "빨강과 파랑의 방문 배열을 따로 쓰기"],
        advice: [
            "Each marble has been on its cell before, but never both at once. Use one array with four indices.",
            "두 구슬이 각자 와 본 칸이어도, 동시에 그 칸에 있던 적은 없을 수 있습니다. 4차원 배열 하나를 쓰세요.",
        ],
    },
];
