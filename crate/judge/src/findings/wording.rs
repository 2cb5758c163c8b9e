//! What was observed of a program.

use super::{Deviation, Fact, Feature, Need};
use i18n::{Lang, say};
use puzzle::narration::way;

/// The finding's code, and its sentences.
pub fn describe(fact: &Fact, lang: Lang) -> (&'static str, String) {
    match fact {
        Fact::Tilt { later, fault, tilts } => {
            let each = tilts.iter().map(|&(to, tilt)| {
                say!(lang, findingOneTilt, way = way(to, lang), what = feature(tilt, lang))
            });
            let list = each.collect::<Vec<_>>().join(", ");
            let sentences = [
                Some(if *later == 0 {
                    say!(lang, findingNoLaterPosition)
                } else {
                    say!(lang, findingLastWrong)
                }),
                (*fault == Deviation::TooHigh).then(|| say!(lang, findingMissedTilt, list)),
                (*fault != Deviation::TooHigh && !tilts.is_empty())
                    .then(|| say!(lang, findingUnusualTilts, list)),
            ];
            ("tilt", sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
        }
        Fact::Directions(ways) => {
            let ways = ways.iter().map(|&to| way(to, lang)).collect::<Vec<_>>().join(", ");
            ("direction", say!(lang, findingDirections, ways))
        }
        Fact::Needs(need) => match need {
            Need::FromColumn(least) => ("column", say!(lang, findingFromColumn, least)),
            Need::FromRow(least) => ("row", say!(lang, findingFromRow, least)),
            Need::Wider => ("wider", say!(lang, findingWider)),
            Need::Taller => ("taller", say!(lang, findingTaller)),
            Need::NotSquare => ("not-square", say!(lang, findingNotSquare)),
            Need::Columns(least) => ("width", say!(lang, findingColumns, least)),
            Need::Rows(least) => ("height", say!(lang, findingRows, least)),
            Need::Roll(least) => ("long-roll", say!(lang, findingRoll, least)),
        },
        Fact::DropsPositions(least) => {
            ("drops-positions", say!(lang, findingDropsPositions, least))
        }
        Fact::StopsShort(least) => ("stops-short", say!(lang, findingStopsShort, least)),
    }
}

fn feature(feature: Feature, lang: Lang) -> String {
    match feature {
        Feature::BlueFollowsRed => say!(lang, featureBlueFollowsRed),
        Feature::RedFollowsBlue => say!(lang, featureRedFollowsBlue),
        Feature::Collision => say!(lang, featureCollision),
        Feature::Jammed => say!(lang, featureJammed),
        Feature::BlueDrops => say!(lang, featureBlueDrops),
        Feature::RedDrops => say!(lang, featureRedDrops),
        Feature::OnlyBlueMoves => say!(lang, featureOnlyBlueMoves),
        Feature::OnlyRedMoves => say!(lang, featureOnlyRedMoves),
        Feature::BothMove => say!(lang, featureBothMove),
        Feature::NothingMoves => say!(lang, stepNothing),
    }
}
