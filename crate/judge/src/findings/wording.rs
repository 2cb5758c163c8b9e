//! What was observed of a program.

use super::{Deviation, Fact, Feature};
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
