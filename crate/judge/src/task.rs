//! What a program is asked to do: one of the four problems, or the single tilt that they all rest on.

use super::boards::{Plan, fixed, planned};
use super::{Case, Group};
use puzzle::job::pause;
use puzzle::rules::{Direction, Problem, Slide, Stop, Tilt, tilt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A board and a direction in, and the board after that tilt out.
    OneTilt,
    Solve(Problem),
}

impl Task {
    pub fn from_name(name: &str) -> Option<Self> {
        let problem = || name.parse().ok().and_then(Problem::from_number).map(Self::Solve);
        (name == "tilt").then_some(Self::OneTilt).or_else(problem)
    }

    /// The problem that a player shows its boards under.
    pub fn problem(self) -> Problem {
        match self {
            Self::OneTilt => Problem::default(),
            Self::Solve(problem) => problem,
        }
    }

    /// As the playground's address gives it.
    pub(crate) fn parameters(self) -> String {
        match self {
            Self::OneTilt => "rung=tilt".into(),
            Self::Solve(problem) => format!("problem={}", problem as u32),
        }
    }

    /// How many of the first cases a program must pass to be accepted.
    pub fn core_size(self) -> usize {
        fixed::core().count() * if self == Self::OneTilt { Direction::ALL.len() } else { 1 }
    }

    pub async fn cases(self, plan: Plan) -> Vec<Case> {
        if self != Self::OneTilt {
            return planned(plan).await;
        }
        // Each board is tilted all four ways, so fewer of them make as many cases.
        let boards =
            planned(Plan { per_group: plan.per_group / 5, random: plan.random / 5, ..plan }).await;
        let mut cases = Vec::new();
        for case in boards {
            cases.extend(Direction::ALL.map(|direction| {
                let case = case.clone().tilted(direction);
                Case { group: case.tilt().map(|tilt| group_of(&case, &tilt)), ..case }
            }));
            pause().await;
        }
        cases
    }
}

fn group_of(case: &Case, tilt: &Tilt) -> Group {
    if tilt.slides.iter().all(Slide::dropped) {
        Group::BlueFollowsRed
    } else if tilt.slides.iter().any(|slide| matches!(slide.stop, Stop::Marble(_))) {
        Group::Collisions
    } else {
        [Group::Narrow, Group::Large]
            .into_iter()
            .find(|group| group.admits(case))
            .unwrap_or(Group::Random)
    }
}

impl Case {
    /// The same board, asking only for one tilt.
    pub(crate) fn tilted(self, direction: Direction) -> Self {
        Self { direction: Some(direction), depth: 1, ..self }
    }

    pub fn tilt(&self) -> Option<Tilt> {
        Some(tilt(self.board.layout(), self.board.marbles(), self.direction?))
    }
}
