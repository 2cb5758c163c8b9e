//! What an author lays over any view: marks, and the names of the axes.

use crate::options::{Axes, OptionError, Options};
use crate::{Diagram, Figure, Mark, Shape, coordinates, marks};
use i18n::Lang;
use puzzle::rules::Layout;

#[derive(Default)]
pub struct Annotations {
    pub(crate) marks: Vec<Mark>,
    pub(crate) axes: Option<Axes>,
    lang: Lang,
}

impl Annotations {
    /// Fails if a mark is off the board.
    pub fn new(options: &Options, layout: &Layout) -> Result<Self, OptionError> {
        let checked = marks::check_cells(&options.marks, layout, options.lang);
        checked.map_err(|message| OptionError { option: "marks".into(), message })?;
        Ok(Self { marks: options.marks.clone(), axes: options.axes.clone(), lang: options.lang })
    }

    /// A sentence for each mark that is for a step which `figure` lacks.
    pub fn unseen_in(&self, figure: &Figure) -> Vec<String> {
        marks::beyond_steps(&self.marks, figure.beats.len(), self.lang)
    }

    /// For one panel of a figure.
    pub fn shapes(&self, figure: &Figure, panel: usize, step: usize) -> Vec<Shape> {
        let mut shapes = Vec::new();
        if !figure.is_board(panel) {
            return shapes;
        }
        let scene = &figure.panels[panel].scene;
        let has_rulers = !figure.compass.is_empty() || figure.diagram == Some(Diagram::Graph);
        if has_rulers && let Some(axes) = &self.axes {
            coordinates::axis_names(axes, scene.size(), scene.trim(), &mut shapes);
        }
        for mark in &self.marks {
            if mark.step().is_none_or(|own_step| own_step == step) {
                mark.draw(scene.size(), &mut shapes);
            }
        }
        shapes
    }
}
