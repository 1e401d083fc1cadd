//! One picture, under a name that stands for its contents.

use base64::prelude::{BASE64_STANDARD, Engine};
use imagesize::ImageType;
use sha2::{Digest, Sha256};

pub const MOST_PICTURE_BYTES: usize = 4 << 20;
const MOST_PIXELS: usize = 4096;
/// Of the hash in a name. Whoever knows a name may fetch the picture, so it must not be guessed.
const HASH_DIGITS: usize = 24;
const STEM_LETTERS: usize = 32;

#[derive(Clone)]
pub struct Picture {
    /// Such as `pictures/ember-HASH.png`. A picture that is read again under this name keeps it.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Picture {
    /// What it is goes by its bytes, whatever its `path` says.
    pub fn new(path: &str, bytes: Vec<u8>) -> Result<Picture, String> {
        if bytes.len() > MOST_PICTURE_BYTES {
            return Err(format!(
                "`{path}` is over the {} MiB that a picture may be",
                MOST_PICTURE_BYTES >> 20
            ));
        }
        let (kind, size) = match (imagesize::image_type(&bytes), imagesize::blob_size(&bytes)) {
            (Ok(ImageType::Png), Ok(size)) => ("png", size),
            (Ok(ImageType::Jpeg), Ok(size)) => ("jpg", size),
            (Ok(ImageType::Webp), Ok(size)) => ("webp", size),
            _ => return Err(format!("`{path}` is no PNG, JPEG or WebP picture")),
        };
        if size.width.max(size.height) > MOST_PIXELS {
            let (width, height) = (size.width, size.height);
            return Err(format!(
                "`{path}` is {width} × {height} pixels, and a picture may be {MOST_PIXELS} either way"
            ));
        }
        let hash: String = Sha256::digest(&bytes)[..HASH_DIGITS / 2]
            .iter()
            .map(|it| format!("{it:02x}"))
            .collect();
        let file = path.rsplit(['/', '\\']).next().unwrap_or_default();
        let words = file
            .rsplit_once('.')
            .map_or(file, |it| it.0)
            .split(|it: char| !it.is_ascii_alphanumeric());
        let words: Vec<&str> =
            words.filter(|it| !it.is_empty() && it.len() != HASH_DIGITS).collect();
        let stem: String =
            words.join("-").to_ascii_lowercase().chars().take(STEM_LETTERS).collect();
        let stem = [stem.trim_end_matches('-'), &hash].join("-");
        Ok(Picture { name: format!("pictures/{}.{kind}", stem.trim_start_matches('-')), bytes })
    }

    pub fn media_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("png") => "image/png",
            Some("webp") => "image/webp",
            _ => "image/jpeg",
        }
    }

    pub fn base64(&self) -> String {
        BASE64_STANDARD.encode(&self.bytes)
    }

    /// `None` unless the name is the one that these bytes have.
    pub fn from_base64(name: &str, text: &str) -> Option<Picture> {
        Picture::new(name, BASE64_STANDARD.decode(text).ok()?).ok().filter(|it| it.name == name)
    }

    pub fn data_url(&self) -> String {
        format!("data:{};base64,{}", self.media_type(), self.base64())
    }
}
