//! What can fill a placeholder. The light engines have no `core::fmt`, so there it is just these few.

pub(crate) trait Value {
    fn text(&self) -> String;
}

#[cfg(any(feature = "api", feature = "cli"))]
impl<T: std::fmt::Display> Value for T {
    fn text(&self) -> String {
        self.to_string()
    }
}

#[cfg(not(any(feature = "api", feature = "cli")))]
mod unformatted {
    use super::Value;
    use crate::rules::decimal;

    impl Value for String {
        fn text(&self) -> String {
            self.clone()
        }
    }

    impl Value for usize {
        fn text(&self) -> String {
            decimal(*self)
        }
    }

    impl Value for u32 {
        fn text(&self) -> String {
            decimal(*self as usize)
        }
    }
}
