//! Keeping a preset from hiding the difference that a comparison is about.

use undercroft_game::Model;

use crate::StudyError;

/// Refuses a preset that sets a parameter in which two versions differ, and so would hide that.
pub fn check_preset(preset: Option<&str>, versions: [&Model; 2]) -> Result<(), StudyError> {
    let Some(preset) = preset else { return Ok(()) };
    let [a, b] = versions.map(Model::to_json);
    let is_hidden = |name: &&String| {
        a["params"][name]["value"] != b["params"][name]["value"]
            && a["presets"][preset]["set"][name] == b["presets"][preset]["set"][name]
    };
    let mut set = b["presets"][preset]["set"].as_object().into_iter().flat_map(|set| set.keys());
    set.find(is_hidden).map_or(Ok(()), |name| {
        Err(StudyError::Refused(format!(
            "the two versions differ in `{name}`, and the preset `{preset}` would hide that by setting it in both; leave the preset out"
        )))
    })
}
