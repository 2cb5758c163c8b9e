use super::*;
use crate::{Form, svg};
use puzzle::job::Job;
use puzzle::search::strategies::Strategy;

const TRAP: &str = "me1-6x7-5-1w3-5-ORB2";

/// `options` is written as a query is.
fn image(code: &str, options: &str) -> Result<Image, String> {
    let pairs = options.split('&').filter_map(|pair| pair.split_once('='));
    let options = Options::read(pairs).map_err(|error| error.message)?;
    Job::new(draw(puzzle::text::read_sketches(code).unwrap(), options, None)).finish()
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
        "[0] ↑ (−1, 0)",
        "[↑: R (3, 2) · B (1, 3)] [→: R (4, 4) · B (4, 5)]",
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

/// The smallest of its labels that `counts`, with its size in pixels on a phone that is 360 wide.
fn smallest_text(image: &Image, counts: fn(&str) -> bool) -> (f32, String) {
    fn labels(shapes: &[Shape], by: f32) -> Vec<(f32, String)> {
        let of_shape = |shape: &Shape| match &shape.form {
            Form::Label { size, text, .. } => vec![(size * by, text.clone())],
            Form::Stamp { shapes, scale, .. } => labels(shapes, by * scale),
            _ => Vec::new(),
        };
        shapes.iter().flat_map(of_shape).collect()
    }
    let layers = (0..=image.info.beats.len()).flat_map(|beat| image.overlay(beat, true));
    let shapes: Vec<_> = layers.chain(image.backdrop()).collect();
    let all = labels(&shapes, image.pixels(1.0)[0].min(360) as f32 / image.size().x);
    let counted = all.into_iter().filter(|(_, text)| counts(text));
    counted.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((f32::MAX, String::new()))
}

#[test]
fn every_default_image_in_the_catalogue_is_readable_on_a_phone() {
    let has_words = |text: &str| text.chars().filter(|ch| ch.is_alphabetic()).count() > 2;
    let mut small = Vec::new();
    let mut drawn = 0;
    for mistake in mistakes::CATALOGUE {
        let searches = Strategy::NAMED.map(|named| format!("strategy={}", named.0));
        let others = [
            "",
            "mode=cells",
            "mode=tilt",
            "mode=tilt&method=step-back",
            "mode=choices",
            "mode=graph",
        ];
        let own = format!("mistake={}", mistake.id);
        for view in searches.into_iter().chain(others.map(String::from)).chain([own]) {
            for options in ["layout=sheet", "layout=sheet&lang=ko", "layout=still", ""] {
                // On some boards it makes no difference which marble moves first.
                let Ok(image) = image(mistake.board, &format!("{view}&{options}")) else {
                    continue;
                };
                drawn += 1;
                let (size, text) = smallest_text(&image, has_words);
                if size < 12.0 {
                    small.push(format!("{size} {text}: {} {view} {options}", mistake.id));
                }
            }
        }
    }
    assert!(drawn > 700 && small.is_empty(), "{drawn} {small:#?}");
}

#[test]
fn every_default_image_of_a_mistake_or_a_search_has_its_verdict() {
    let verdicts = ["Solved in", "No win", "✗ "];
    for mistake in mistakes::CATALOGUE {
        let searches = Strategy::NAMED.map(|named| format!("strategy={}", named.0));
        for view in searches.into_iter().chain([format!("mistake={}", mistake.id)]) {
            let alt = image(mistake.board, &view).unwrap().info.alt;
            assert!(verdicts.iter().any(|verdict| alt.contains(verdict)), "{alt}");
        }
    }
}

#[test]
fn a_sketch_is_drawn_or_refused_in_every_view_and_has_no_verdict() {
    let views = "mode=watch mode=play mode=cells mode=tilt mode=tilt&method=step-back mode=choices \
                 mode=graph mode=search strategy=dfs strategy=memo mistake=early-win";
    for sketch in ["#RB..#", "#R#", "#.O.RB#", "#B.R#\n\n#RB.#"] {
        for view in views.split(' ') {
            for more in ["", "moves=R&layout=sheet", "direction=L&layout=still"] {
                let _ = image(sketch, &format!("{view}&{more}"));
            }
        }
    }
    assert_eq!(
        words("#RB..#", "moves=R"),
        "Right: blue stops at the wall, red stops against blue."
    );
}

#[test]
fn the_step_back_counts_each_marble_s_cells_and_moves_the_farther_one() {
    let at = |step| words("#RB..#", &format!("mode=tilt&method=step-back&direction=R&step={step}"));
    assert!(at(1).ends_with("Red rolls alone, and counts 3 cells."));
    assert!(at(2).ends_with("Blue rolls alone, and counts 2 cells. Now they are on one cell."));
    assert!(at(3).contains("Red went farther (3 > 2), so it steps back"));
}

#[test]
fn a_sheet_has_the_steps_and_the_columns_that_were_chosen() {
    let sheet = |options| image(TRAP, &format!("layout=sheet&{options}")).unwrap();
    assert_eq!(sheet("steps=0 2 4").info.steps, [0, 2, 4]);
    let height = |options| sheet(options).pixels(1.0)[1];
    assert!(height("steps=0 2 4&columns=1") > 2 * height("steps=0 2 4&columns=3"));
    assert!(image(TRAP, "steps=0 9").err().unwrap().starts_with("steps: 9 is not one"));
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
