//! Users' files: reading them, and saying exactly what is wrong with one.

/// Declares a file whose every field may be left out, and `over`, which fills those from another.
macro_rules! layered {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$field_meta:meta])* $field:ident: $kind:ty,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name { $($(#[$field_meta])* pub $field: Option<$kind>,)* }

        impl $name {
            pub fn over(self, base: &Self) -> Self {
                Self { $($field: self.$field.or_else(|| base.$field.clone()),)* }
            }
        }
    };
}

pub mod entries;
pub mod hexmap;
pub mod layout;
mod problem;
mod source;
pub mod suggest;
mod validate;

pub(crate) use layered;
pub use problem::{Fault, Problem, within};
pub use source::{Source, read_text};
