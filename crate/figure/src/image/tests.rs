use super::*;
use crate::{Form, svg};
use puzzle::job::Job;
use puzzle::search::strategies::Strategy;

const TRAP: &str = "me1-6x7-5-1w3-5-ORB2";

/// `options` is written as a query is.
fn image(code: &str, options: &str) -> Result<Image, String> {
    let pairs = options.split('&').filter_map(|pair| pair.split_once('='));
    let options = Options::read(pairs).map_err(|error| error.message)?;
    Job::new(draw(puzzle::parse(code).unwrap().board, options, None)).finish()
}

fn words(code: &str, options: &str) -> String {
    let text = |shape: Shape| match shape.form {
        Form::Label { text, .. } if text.len() > 2 => Some(text),
        _ => None,
    };
    let shapes = image(code, &format!("{options}&layout=still")).unwrap().backdrop();
    shapes.into_iter().filter_map(text).collect::<Vec<_>>().join(" ")
}

#[test]
fn an_image_gives_its_verdict_and_the_judges_output() {
    for (code, options, start) in [
        (TRAP, "lang=ko", "성공: 4번 이 보드의 정답(13460): 4"),
        (TRAP, "lang=ko&moves=L", "실패: 파란 구슬도 빠짐 이 보드의 정답(13460): 4"),
        ("me1-3x7-Rw1BO", "moves=R", "Fails: blue drops This board's answer (13460): -1"),
        ("me1-5x7-w1wR1-B4-4O", "lang=ko", "10번 초과: 11번 이 보드의 정답(13460): -1"),
        (TRAP, "answer=hidden", "Which tilt next? Drop red"),
        ("me1-3x6-O1RB", "answer=hidden", "Which tilt next? Drop red"),
        (TRAP, "mode=play", "Which tilt next? Drop red"),
        (TRAP, "strategy=dfs", "Search tree · DFS"),
        (TRAP, "step=2", "Step 2 of 4"),
        (TRAP, "moves=RU", "Not over after 2 tilts"),
        (
            "me1-3x6-O1RB",
            "",
            "Unsolvable: blue always drops too This board's answer (13460): -1 Red can only",
        ),
        (TRAP, "mode=cells&moves=L", "One tilt, cell by cell Fails: blue drops too"),
    ] {
        assert!(words(code, options).starts_with(start), "{options}: {}", words(code, options));
    }
}

#[test]
fn a_tree_has_a_legend_for_the_marks_in_it_and_its_queue() {
    let words = words(TRAP, "mode=search&step=4&coordinates=true&order=URDL");
    for part in [
        "✕ blue dropped",
        "– nothing moved",
        "[0] U (−1, 0)",
        "[U: R (3, 2) · B (1, 3)] [R: R (4, 4) · B (4, 5)]",
    ] {
        assert!(words.contains(part), "{part} in {words}");
    }
    assert!(!words.contains("seen before") && !words.contains('★'), "{words}");
}

#[test]
fn every_view_in_every_layout_stays_on_its_page() {
    let views = [
        "",
        "mode=cells",
        "mode=tilt",
        "mistake=early-win",
        "mode=search",
        "mode=graph",
        "mode=graph&visited=red",
        "mode=search&strategy=dfs",
        "mode=search&strategy=brute-force",
    ];
    let mut names = std::collections::HashSet::new();
    for (view, layout) in
        views.iter().flat_map(|view| ["animation", "still", "sheet"].map(|layout| (view, layout)))
    {
        let image = image(TRAP, &format!("{view}&layout={layout}&coordinates=true")).unwrap();
        let size = image.size();
        let beats = image.info.beats.len();
        assert_eq!(beats > 0, layout == "animation", "{view}");
        let mut centers: Vec<_> = (0..=beats * 4)
            .flat_map(|i| image.poses(i as f32 / 4.0))
            .map(|pose| pose.center)
            .collect();
        for shape in (0..=beats).flat_map(|beat| image.overlay(beat, true)).chain(image.backdrop())
        {
            if let Form::Circle { center, .. } | Form::Label { center, .. } = shape.form {
                centers.push(center);
            }
        }
        assert!(
            centers.iter().all(|at| (0.0..size.x).contains(&at.x) && (0.0..size.y).contains(&at.y)),
            "{view} {layout}"
        );
        assert!(image.pixels(1.0)[0] <= 700, "{view} {layout}");
        assert!(names.insert(image.info.name));
    }
}

#[test]
fn every_view_moves_as_svg_with_one_track_for_each_marble() {
    for (code, options, boards) in [
        (TRAP, "", 1),
        ("me1-3x6-O1RB", "", 1),
        (TRAP, "mode=cells", 1),
        (TRAP, "mode=tilt", 2),
        (TRAP, "mode=search", 1),
        (TRAP, "mode=graph", 1),
        (TRAP, "mistake=early-win", 2),
    ] {
        let image = image(code, options).unwrap();
        let svg = svg::render(&image).unwrap();
        assert_eq!(svg.matches(r#"class="ball""#).count(), 2 * boards, "{options}");
        assert_eq!(svg.matches(r#"class="relief""#).count(), 3 * boards, "{options}");
        assert!(svg.matches("<animate ").count() > image.info.steps.len() / 2, "{options}");
        assert!(svg.contains("<animateTransform"), "{options}");
    }
}

#[test]
fn steps_that_a_view_lacks_are_refused_by_name() {
    for (options, error) in [
        ("layout=still&step=5", "step: 5 is not one of this figure's steps, which are 0 to 4."),
        ("to=7", "to: 7 is not one"),
        ("captions=9=", "captions: 9 is not one"),
        ("from=3&to=2", "The first step (3) comes after the last (2)."),
    ] {
        assert!(image(TRAP, options).err().unwrap().starts_with(error), "{options}");
    }
}

#[test]
fn text_in_an_svg_stays_text() {
    let image = image(TRAP, "captions=1=</title><b>\u{0}\u{1}").unwrap();
    let svg = svg::render(&image).unwrap();
    assert_eq!(svg.matches("&lt;/title&gt;&lt;b&gt;").count(), 2, "{svg}");
    assert!(!svg.contains(char::is_control));
}

/// The size of the smallest text, in pixels, when an image is shown at most 700 px wide.
fn smallest_text(image: &Image) -> f32 {
    fn smallest(shapes: &[Shape]) -> f32 {
        let size = |shape: &Shape| match &shape.form {
            Form::Label { size, .. } => *size,
            Form::Stamp { shapes, scale, .. } => smallest(shapes) * scale,
            _ => f32::MAX,
        };
        shapes.iter().map(size).fold(f32::MAX, f32::min)
    }
    let layers = (0..=image.info.beats.len()).flat_map(|beat| image.overlay(beat, true));
    let shapes: Vec<_> = layers.chain(image.backdrop()).collect();
    smallest(&shapes) * image.pixels(1.0)[0].min(700) as f32 / image.size().x
}

#[test]
fn every_default_image_of_a_mistake_or_a_search_is_readable_and_has_its_verdict() {
    let mut small = Vec::new();
    for mistake in mistakes::CATALOGUE {
        let searches = Strategy::NAMED.map(|named| format!("strategy={}", named.0));
        for view in searches.into_iter().chain([format!("mistake={}", mistake.id)]) {
            for options in ["layout=sheet", "layout=sheet&lang=ko", "layout=still", ""] {
                let image = image(mistake.board, &format!("{view}&{options}")).unwrap();
                let verdicts = ["Solved in", "No win", "✗ ", "성공: ", "불가능"];
                assert!(
                    verdicts.iter().any(|verdict| image.info.alt.contains(verdict)),
                    "{}",
                    image.info.alt
                );
                let size = smallest_text(&image);
                small.extend(
                    (size < 10.0).then(|| format!("{size} {} {view} {options}", mistake.id)),
                );
            }
        }
    }
    assert!(small.is_empty(), "{small:#?}");
}

#[test]
fn a_long_caption_makes_only_its_own_row_taller() {
    let height =
        |captions: &str| image(TRAP, &format!("layout=sheet&{captions}")).unwrap().pixels(1.0)[1];
    let long = "word ".repeat(60);
    let [none, one, both] = [
        String::new(),
        format!("captions=1={long}"),
        format!("captions=1={long}&captions=4={long}"),
    ]
    .map(|captions| height(&captions));
    assert!(one > none + 80 && both > one + 80, "{none} {one} {both}");
}
