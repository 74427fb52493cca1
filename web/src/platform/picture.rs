//! Scaling a picture down, on the device.

use super::files::Chosen;
use super::{call, document, window};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageBitmap};

const QUALITY: f64 = 0.75;

/// JPEG has no transparency, and would make it black.
fn white_canvas([width, height]: [u32; 2]) -> Option<(HtmlCanvasElement, CanvasRenderingContext2d)> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    pen.set_fill_style_str("white");
    pen.fill_rect(0.0, 0.0, width.into(), height.into());
    js_sys::Reflect::set(&pen, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
    Some((canvas, pen))
}

/// A picture of so many `pixels`, within `side` pixels and `longest` characters, as the `data:` address of a JPEG. Also
/// gives its size then, which a photograph's own turn may have swapped.
///
/// It is scaled as it is decoded, since a phone's canvas cannot hold the whole.
pub async fn fitted(bytes: &[u8], pixels: [u32; 2], side: u32, longest: usize) -> Option<(String, [u32; 2])> {
    let within = |size: [u32; 2], side: u32| {
        size.map(|own| (u64::from(own) * u64::from(side) / u64::from(side.max(size[0]).max(size[1]))).max(1) as u32)
    };
    let blob = web_sys::Blob::new_with_u8_array_sequence(&js_sys::Array::of1(&js_sys::Uint8Array::from(bytes))).ok()?;
    let options = web_sys::ImageBitmapOptions::new();
    options.set_resize_width(within(pixels, side)[0]);
    options.set_resize_quality(web_sys::ResizeQuality::Medium);
    let decoded = window().create_image_bitmap_with_blob_and_image_bitmap_options(&blob, &options).ok()?;
    let picture: ImageBitmap = wasm_bindgen_futures::JsFuture::from(decoded).await.ok()?.unchecked_into();
    let at_most = |side| {
        let size = within([picture.width(), picture.height()], side);
        let (canvas, pen) = white_canvas(size)?;
        pen.draw_image_with_image_bitmap_and_dw_and_dh(&picture, 0.0, 0.0, size[0].into(), size[1].into()).ok()?;
        let address = canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &QUALITY.into()).ok()?;
        (address.len() <= longest).then_some((address, size))
    };
    let fitted = [side, side * 3 / 4, side / 2, side / 3].into_iter().find_map(at_most);
    picture.close();
    fitted
}

/// A square of `side` pixels from the picture, as the `data:` address of a JPEG. `None` for what the browser cannot show.
pub async fn square(file: &Chosen, side: u32) -> Option<String> {
    let picture: ImageBitmap = call(&window(), "createImageBitmap", &file.0).await?.unchecked_into();
    let (canvas, pen) = white_canvas([side; 2])?;
    let side = f64::from(side);
    let scale = side / f64::from(picture.width().min(picture.height()));
    let width = f64::from(picture.width()) * scale;
    let height = f64::from(picture.height()) * scale;
    // In a tall picture the face is near the top.
    let top = (side - height) / 4.0;
    pen.draw_image_with_image_bitmap_and_dw_and_dh(&picture, (side - width) / 2.0, top, width, height).ok()?;
    picture.close();
    canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &QUALITY.into()).ok()
}
