//! A moment's events and state as the saves hold them: JSON, compressed with zlib.

use std::io::Read;

use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use serde::Serialize;
use serde::de::DeserializeOwned;
use undercroft_game::DamagedSave;

/// The layout of a moment's JSON.
pub const FORMAT: u32 = 1;
const MOST_UNPACKED_BYTES: u64 = 256 << 20;

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("everything that is saved has only text for keys")
}

pub fn pack(value: &impl Serialize) -> Vec<u8> {
    let mut packed = Vec::new();
    let read =
        ZlibEncoder::new(json(value).as_bytes(), Compression::new(3)).read_to_end(&mut packed);
    read.expect("reading from memory does not fail");
    packed
}

pub fn unpack<T: DeserializeOwned>(format: u32, packed: &[u8]) -> Result<T, DamagedSave> {
    if format != FORMAT {
        return Err(DamagedSave(format!(
            "it has format {format}, and this release reads {FORMAT}"
        )));
    }
    let mut text = Vec::new();
    let read = ZlibDecoder::new(packed).take(MOST_UNPACKED_BYTES).read_to_end(&mut text);
    read.map_err(|error| DamagedSave(error.to_string()))?;
    serde_json::from_slice(&text).map_err(|error| DamagedSave(error.to_string()))
}
