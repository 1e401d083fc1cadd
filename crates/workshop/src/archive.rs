//! A model with its pictures as one zip file, which unpacks to a folder that `serve` takes.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::Picture;

/// Packed or unpacked.
pub const MOST_ARCHIVE_BYTES: usize = 64 << 20;
const ENTRY: &str = "game.yaml";

pub struct Archive {
    pub entry: Vec<u8>,
    /// The rest, by their paths from the entry's folder.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Archive {
    pub fn is_one(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04")
    }

    pub fn write(model: &str, pictures: &[Picture]) -> Result<Vec<u8>, String> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for (name, bytes) in [(ENTRY, model.as_bytes())]
            .into_iter()
            .chain(pictures.iter().map(|it| (&*it.name, &*it.bytes)))
        {
            zip.start_file(name, options).map_err(|it| it.to_string())?;
            zip.write_all(bytes).map_err(|it| it.to_string())?;
        }
        Ok(zip.finish().map_err(|it| it.to_string())?.into_inner())
    }

    pub fn read(bytes: &[u8]) -> Result<Archive, String> {
        let mut files = unpacked(bytes)?;
        let folder = files
            .keys()
            .filter_map(|name| name.strip_suffix(ENTRY))
            .filter(|it| it.is_empty() || it.ends_with('/'));
        let folder = folder
            .min_by_key(|it| it.len())
            .ok_or(format!("this zip file has no {ENTRY}"))?
            .to_owned();
        let entry = files.remove(&format!("{folder}{ENTRY}")).unwrap_or_default();
        let within = files
            .into_iter()
            .filter_map(|(name, bytes)| Some((name.strip_prefix(&folder)?.to_owned(), bytes)));
        Ok(Archive { entry, files: within.collect() })
    }
}

/// What a zip file says of its sizes is not trusted.
pub(crate) fn unpacked(bytes: &[u8]) -> Result<BTreeMap<String, Vec<u8>>, String> {
    let damaged = |error: &dyn ToString| format!("this file is damaged: {}", error.to_string());
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|it| damaged(&it))?;
    let (mut files, mut room) = (BTreeMap::new(), MOST_ARCHIVE_BYTES);
    for nth in 0..zip.len() {
        let (file, mut bytes) = (zip.by_index(nth).map_err(|it| damaged(&it))?, Vec::new());
        let name = String::from_utf8_lossy(file.name_raw()).replace('\\', "/");
        file.take(room as u64 + 1).read_to_end(&mut bytes).map_err(|it| damaged(&it))?;
        room = room
            .checked_sub(bytes.len())
            .ok_or(format!("this file unpacks to over {} MiB", MOST_ARCHIVE_BYTES >> 20))?;
        files.insert(name, bytes);
    }
    Ok(files)
}
