//! Scaling a picture down, on the device.

use super::files::Chosen;
use super::{call, document, window};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageBitmap};

const QUALITY: f64 = 0.75;

/// A square of `side` pixels from the picture, as the `data:` address of a JPEG. `None` for what the browser cannot show.
pub async fn square(file: &Chosen, side: u32) -> Option<String> {
    let picture: ImageBitmap = call(&window(), "createImageBitmap", &file.0).await?.unchecked_into();
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(side);
    canvas.set_height(side);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let side = f64::from(side);
    // JPEG has no transparency, and would make it black.
    pen.set_fill_style_str("white");
    pen.fill_rect(0.0, 0.0, side, side);
    js_sys::Reflect::set(&pen, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
    let scale = side / f64::from(picture.width().min(picture.height()));
    let width = f64::from(picture.width()) * scale;
    let height = f64::from(picture.height()) * scale;
    // In a tall picture the face is near the top.
    let top = (side - height) / 4.0;
    pen.draw_image_with_image_bitmap_and_dw_and_dh(&picture, (side - width) / 2.0, top, width, height).ok()?;
    picture.close();
    canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &QUALITY.into()).ok()
}
