//! Colours, and laying them on pixels.

use glam::Vec3A;

/// Red, green, blue and an alpha that is always full.
pub type Pixel = [u8; 4];

pub const BLACK: Ink = Ink::hex(0x020308);
pub const WHITE: Ink = Ink::hex(0xdfe8ff);

/// A colour and how much it hides of what lies below.
#[derive(Clone, Copy)]
pub struct Ink {
    bits: u32,
    alpha: f32,
}

impl Ink {
    /// An opaque colour, written 0xRRGGBB.
    pub const fn hex(rgb: u32) -> Self {
        Self { bits: rgb.swap_bytes() >> 8, alpha: 1.0 }
    }

    #[inline]
    pub const fn faded(self, share: f32) -> Self {
        Self { alpha: self.alpha * share, ..self }
    }

    #[inline]
    pub fn pixel(self) -> Pixel {
        (self.bits | 0xff00_0000).to_le_bytes()
    }

    /// Red, green and blue, from 0 to 255.
    #[inline]
    pub fn channels(self) -> Vec3A {
        let [red, green, blue, _] = self.pixel();
        Vec3A::new(red.into(), green.into(), blue.into())
    }

    #[inline]
    pub fn lay(self, pixels: &mut [Pixel]) {
        let share = ((self.alpha * 256.0) as u32).min(256);
        match share {
            0 => {}
            256 => pixels.fill(self.pixel()),
            _ => {
                // Red and blue are far enough apart to share one multiplication.
                let ends = (self.bits & 0xff_00ff) * share + 0x80_0080;
                let middle = (self.bits & 0xff00) * share + 0x8000;
                for pixel in pixels {
                    let below = u32::from_le_bytes(*pixel);
                    let ends = ((below & 0xff_00ff) * (256 - share) + ends) & 0xff00_ff00;
                    let middle = ((below & 0xff00) * (256 - share) + middle) & 0xff_0000;
                    *pixel = ((ends | middle) >> 8 | 0xff00_0000).to_le_bytes();
                }
            }
        }
    }
}
