//! Joining the shards of one run, and refusing any set that is not exactly that.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use undercroft_game::fingerprint;

use crate::brief::Brief;
use crate::record::FORMAT;
use crate::{Record, Shard};

/// The most missing shards that an error names.
const NAMED: usize = 10;

impl Record {
    /// What a shard's JSON has under `shard`. Its time is left to the findings.
    pub(crate) fn sealed(&self) -> Value {
        let mut record = json!(self);
        record.as_object_mut().map(|keys| keys.shift_remove("timing"));
        json!({ "checksum": checksum(&record), "record": record })
    }
}

/// It holds whatever order or layout another tool has given the JSON.
fn checksum(record: &Value) -> String {
    let mut record = record.clone();
    record.sort_all_objects();
    fingerprint(record.to_string())
}

fn unseal(findings: &Value) -> Result<(Shard, Record), String> {
    let no_shard = "is not a shard; make one with --shard K/N and --json";
    let sealed = findings.get("shard").ok_or(no_shard)?;
    if sealed["record"]["format"].as_u64() > Some(FORMAT.into()) {
        return Err("is from a newer release".into());
    }
    let record = serde_json::from_value::<Record>(sealed["record"].clone()).ok();
    let record = record.filter(|record| record.sealed()["checksum"] == sealed["checksum"]);
    let mut record = record.ok_or("is damaged, or has been edited")?;
    record.timing = serde_json::from_value(findings["timing"].clone()).unwrap_or_default();
    let shard = record.shard.ok_or(no_shard)?;
    if record.is_partial() {
        let (played, all) = (record.sums.games, record.share());
        return Err(format!(
            "was cut off after {played} of its {all} games; run shard {shard} again"
        ));
    }
    Ok((shard, record))
}

/// The first thing in which two briefs differ, with each one's value.
fn mismatch(briefs: [(&Brief, Shard); 2]) -> Option<(&'static str, [String; 2])> {
    let aspect = |name, of: fn(&Brief, Shard) -> String| {
        let [a, b] = briefs.map(|(brief, shard)| of(brief, shard));
        (a != b).then_some((name, [a, b]))
    };
    let models = |brief: &Brief, _| {
        let each = brief.versions.iter().map(|it| format!("{} {}", it.title(), it.fingerprint));
        each.collect::<Vec<_>>().join(" and ")
    };
    let weights = |brief: &Brief, _| {
        brief.bot_brief.as_ref().map_or("none".to_owned(), |it| it.weights.join(" and "))
    };
    let fingerprints = |brief: &Brief| -> Vec<String> {
        brief.versions.iter().map(|it| it.fingerprint.clone()).collect()
    };
    let is_same_model = fingerprints(briefs[0].0) == fingerprints(briefs[1].0);
    aspect("release", |it, _| it.release.clone())
        .or_else(|| aspect("question", |it, _| it.asks()))
        .or_else(|| aspect("model", models).filter(|_| !is_same_model))
        .or_else(|| aspect("bot", |it, _| it.bots()))
        .or_else(|| {
            aspect("practice", |it, _| {
                it.bot_brief.as_ref().map_or(0, |it| it.practice).to_string()
            })
        })
        .or_else(|| aspect("set of weights", weights))
        .or_else(|| aspect("seed", |it, _| it.plan.seed.to_string()))
        .or_else(|| aspect("number of players", |it, _| it.plan.players.to_string()))
        .or_else(|| aspect("number of games", |it, _| it.plan.games.to_string()))
        .or_else(|| aspect("number of shards", |_, shard| shard.of.to_string()))
}

/// Each shard is a name for errors and the JSON of its findings. They are taken one at a time, so
/// any number of them fit in memory.
pub fn merge(
    shards: impl IntoIterator<Item = Result<(String, Value), String>>,
) -> Result<Record, String> {
    let mut names = BTreeMap::new();
    let mut whole: Option<(String, Shard, Record)> = None;
    for found in shards {
        let (name, findings) = found?;
        let (shard, record) = unseal(&findings).map_err(|problem| format!("{name} {problem}"))?;
        if let Some((first_name, first, whole)) = &mut whole {
            if let Some((aspect, [its, theirs])) =
                mismatch([(&record.brief, shard), (&whole.brief, *first)])
            {
                return Err(format!(
                    "{name} has another {aspect} than {first_name}: {its}, not {theirs}"
                ));
            }
            whole.sums.add(&record.sums);
            whole.timing.cpu_seconds += record.timing.cpu_seconds;
            whole.timing.wall_seconds = whole.timing.wall_seconds.max(record.timing.wall_seconds);
        } else {
            whole = Some((name.clone(), shard, record));
        }
        if let Some(earlier) = names.insert(shard.number, name.clone()) {
            return Err(format!("shard {shard} is repeated: in {earlier} and in {name}"));
        }
    }
    let (_, Shard { of, .. }, record) = whole.ok_or("there are no shards to merge")?;
    let missing: Vec<u32> = (1..=of).filter(|number| !names.contains_key(number)).collect();
    let named = missing.iter().take(NAMED).map(|number| format!("{number}/{of}"));
    let named = named.collect::<Vec<_>>().join(", ");
    match missing.len() {
        0 => Ok(Record { shard: None, ..record }),
        1 => Err(format!("shard {named} is missing")),
        2..=NAMED => Err(format!("shards {named} are missing")),
        all => Err(format!("shards {named} and {} more are missing", all - NAMED)),
    }
}
