//! The options that every scene of a board obeys.

use crate::options::Options;
use crate::skin::Skin;
use i18n::Lang;
use puzzle::rules::{Direction, Order};

/// How the reader wants any view to be told.
#[derive(Clone, Copy)]
pub struct Style {
    pub lang: Lang,
    pub(crate) has_coordinates: bool,
    pub order: Order,
    pub(crate) skin: &'static dyn Skin,
}

impl Style {
    pub(crate) fn of(options: &Options) -> Self {
        Self {
            lang: options.lang,
            has_coordinates: options.has_coordinates(),
            order: options.order.unwrap_or(Direction::ALL),
            skin: options.skin.0,
        }
    }
}
