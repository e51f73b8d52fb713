//! Boards for your own tests and fuzz targets.
//!
//! | feature | gives |
//! | --- | --- |
//! | `proptest` | [`strategy`]: boards that shrink to small, nearly solved ones |
//! | `arbitrary` | `Arbitrary` for [`Shape`](crate::Shape) and [`Board`](crate::Board), of up to 64 cells |

#[cfg(feature = "arbitrary")]
mod arbitrary;
#[cfg(feature = "arbitrary")]
#[doc(hidden)]
pub mod properties;
#[cfg(feature = "proptest")]
pub mod strategy;
