//! Playing a model's worked examples.

use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;
use undercroft_engine::{
    Diagnostic, EngineEvent, Event, EventLog, Example, Expectation, Game, Label, Program, Refusal,
    Ruleset, ScriptedChance, SeatSet, SourcePlace, State,
};

#[derive(Clone, Debug, Serialize, TS)]
pub struct WorkedExample {
    #[serde(flatten)]
    pub label: Label,
    /// Each choice, and what came of it.
    pub moves: Vec<ExampleMove>,
    /// What must result, in words.
    pub results: Vec<String>,
    /// Why it does not hold, if it does not.
    pub failures: Vec<String>,
    #[serde(skip)]
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ExampleMove {
    pub choice: String,
    /// Each with the sums behind it.
    pub events: Vec<String>,
}

pub fn play_examples<R: Ruleset>(game: &Game<R>) -> Vec<WorkedExample> {
    let worked = |example: &Example| {
        let mut worked = WorkedExample {
            label: example.label.clone(),
            moves: Vec::new(),
            results: Vec::new(),
            failures: Vec::new(),
            diagnostics: Vec::new(),
        };
        let model = game.model().for_example(example.label.id.as_str());
        worked.diagnostics = match Game::<R>::new(model, None) {
            Err(errors) => errors.diagnostics,
            Ok(game) => {
                let failures = play(&game, example, &mut worked).unwrap_or_else(|it| vec![it]);
                failures
                    .into_iter()
                    .map(|(place, why)| game.model().diagnostic(place, why))
                    .collect()
            }
        };
        worked.failures = worked.diagnostics.iter().map(|it| it.message.clone()).collect();
        worked
    };
    game.program().examples.iter().map(worked).collect()
}

type Mismatch = (SourcePlace, String);

/// Gives the expectations that were not met, or else why it could not be played.
fn play<R: Ruleset>(
    game: &Game<R>,
    example: &Example,
    worked: &mut WorkedExample,
) -> Result<Vec<Mismatch>, Mismatch> {
    let mut script = ScriptedChance::new(game.program(), &example.rolls);
    let started = game.start(example.players, &mut script, None);
    let mut state = started.map_err(|refusal| (example.place, refusal.to_string()))?;
    script.finish().map_err(|mistake| (example.place, format!("at the start, {mistake}")))?;

    let mut seen = json!(game.observe(&state, SeatSet::ALL).view().figures).to_string();
    for step in &example.moves {
        let observation = game.observe(&state, SeatSet::ALL);
        let offers =
            observation.asked().ok().flatten().map(|asked| asked.offers).unwrap_or_default();
        let choice = observation.choice(&step.choice).map_err(|refusal| {
            let ids = offers.iter().map(|offer| offer.id.as_str());
            let hint = matches!(refusal, Refusal::Unknown(_))
                .then(|| undercroft_engine::suggestion(&step.choice, ids));
            (
                step.place,
                format!("{refusal}{}", hint.map(|it| format!("; {it}")).unwrap_or_default()),
            )
        })?;
        let label =
            offers.into_iter().find(|offer| offer.choice == choice).map(|offer| offer.label);
        let (mut script, mut log) =
            (ScriptedChance::new(game.program(), &step.rolls), EventLog::worded());
        let played = game.play(&mut state, choice, &mut script, Some(&mut log));
        played.map_err(|fault| (step.place, fault.to_string()))?;
        script
            .finish()
            .map_err(|mistake| (step.place, format!("after `{}`, {mistake}", step.choice)))?;
        seen += &json!(log.entries).to_string();
        worked.moves.push(ExampleMove { choice: label.unwrap_or_default(), events: told(&log) });
    }

    let mut failures = Vec::new();
    for expected in &example.expected {
        let (name, found) = look_up(game, &state, expected);
        let found =
            found.and_then(|it| could_exist(game.program(), &expected.subject, &seen).map(|()| it));
        let what = [name.as_str(), &expected.key.replace('_', " ")].join(" ");
        worked.results.push(format!("{}: {}", what.trim(), expected.value));
        match found {
            Ok(found) if found.eq_ignore_ascii_case(&expected.value) => {}
            Ok(found) => failures.push((
                expected.place,
                format!("expected {} to be {}, but it is {found}", what.trim(), expected.value),
            )),
            Err(reason) => failures.push((expected.place, reason)),
        }
    }
    Ok(failures)
}

/// The events up to the next round, less the bookkeeping.
fn told<R: Ruleset>(log: &EventLog<R>) -> Vec<String> {
    let entries = log.entries.iter().filter(|entry| entry.audience.includes(SeatSet::ALL));
    let entries =
        entries.take_while(|it| !matches!(it.event, Event::Engine(EngineEvent::Round { .. })));
    let entries = entries.filter(|entry| match entry.event {
        Event::Engine(EngineEvent::CardMoved { drawn, .. }) => drawn,
        Event::Engine(EngineEvent::Phase { .. } | EngineEvent::Ready { .. }) => false,
        Event::Engine(_) => true,
        Event::Rules(_) => !entry.narration.minor || !entry.narration.why.is_empty(),
    });
    let with_reasons = entries.map(|entry| match entry.narration.why.join(" ") {
        why if why.is_empty() => entry.narration.text.clone(),
        why => format!("{} ({})", entry.narration.text, why.trim_end_matches('.')),
    });
    with_reasons.collect()
}

/// Refuses a numbered tag that no figure could have had. `seen` is the JSON of all that was in play.
fn could_exist(program: &Program, tag: &str, seen: &str) -> Result<(), String> {
    let Some((id, number)) = tag.split_once('-') else { return Ok(()) };
    let Some(kind) = program.kind_ids().find(|it| program[*it].label.id.as_str() == id) else {
        return Ok(());
    };
    let count = program[kind].count;
    let most_seen = (2..=u8::MAX).take_while(|it| seen.contains(&format!("\"{id}-{it}\""))).last();
    // An example may show that no more came.
    let most = count.max(most_seen.unwrap_or(1).saturating_add(program.may_bring(kind).into()));
    let hint = match number.parse::<u8>() {
        Ok(1) if count == 1 => format!("there is only one, so write `{id}`"),
        Ok(number) if (1..=most).contains(&number) => return Ok(()),
        _ => format!("their numbers here go from 1 to {most}"),
    };
    Err(format!("there can be no figure `{tag}`; {hint}"))
}

/// The name of what an expectation is about, and the value found there.
fn look_up<R: Ruleset>(
    game: &Game<R>,
    state: &State<R>,
    expected: &Expectation,
) -> (String, Result<String, String>) {
    let (program, view) = (game.program(), json!(game.observe(state, SeatSet::ALL).view()));
    let (subject, key) = (expected.subject.as_str(), expected.key.as_str());
    let find = |list: &Value, id: &str| list.as_array()?.iter().find(|it| it["id"] == id).cloned();
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    if subject == "ending" {
        let ending =
            state.ending().map_or("none".to_owned(), |ending| program[ending].id.to_string());
        return ("Ending".to_owned(), Ok(ending));
    }
    if let Some(counter) = find(&view["counters"], subject).filter(|_| key.is_empty()) {
        return (subject.to_owned(), Ok(text(&counter["amount"])));
    }
    let attribute = |holder: &str, wanted: Value, id: &str| {
        let is_it = |it: &&Value| {
            it["id"] == id && it[holder] == wanted && (!wanted.is_null() || it["seat"].is_null())
        };
        let value = &view["attributes"].as_array()?.iter().find(is_it)?["value"];
        Some(if value.is_null() { "none".to_owned() } else { text(value) })
    };
    let seat = subject.strip_prefix("player-").and_then(|seat| seat.parse::<u8>().ok());
    let zone = |id: &str| {
        let pile = view["zones"]
            .as_array()?
            .iter()
            .find(|it| it["zone"] == id && it["seat"] == json!(seat))?;
        Some(text(&pile["count"]))
    };
    if let Some(seat) = seat {
        let found = attribute("seat", json!(seat), key).or_else(|| zone(key));
        return (
            format!("Player {seat}"),
            found.ok_or(format!("this player has no attribute or zone `{key}`")),
        );
    }
    let is_figure = program.kinds.iter().any(|it| it.label.id.as_str() == subject);
    if let Some(found) = attribute("figure", Value::Null, subject)
        .or_else(|| zone(subject))
        .filter(|_| key.is_empty() && !is_figure)
    {
        return (subject.to_owned(), Ok(found));
    }
    let (kind, number) = subject.split_once('-').unwrap_or((subject, ""));
    let Some(kind) = program.kinds.iter().find(|it| it.label.id.as_str() == kind) else {
        return (subject.to_owned(), Err(format!("there is no figure or counter `{kind}`")));
    };
    let name = format!("{} {number}", kind.label.name).trim().to_owned();
    // A figure that is numbered must not pass for gone just because its number was left out.
    let figure =
        find(&view["figures"], subject).or_else(|| find(&view["figures"], &format!("{subject}-1")));
    let found = match figure {
        None => Ok("gone".to_owned()),
        Some(_) if key.is_empty() => Ok("in play".to_owned()),
        Some(figure) if program.statuses.iter().any(|it| it.label.id.as_str() == key) => {
            Ok(find(&figure["statuses"], key).map_or("0".to_owned(), |it| text(&it["amount"])))
        }
        Some(figure) if let Some(value) = attribute("figure", figure["id"].clone(), key) => {
            Ok(value)
        }
        Some(figure) => {
            let piece = find(&view["board"]["pieces"], &text(&figure["id"])).unwrap_or_default();
            let keys = piece.as_object().into_iter().flat_map(|it| it.keys().map(String::as_str));
            let unknown =
                || format!("a figure has no `{key}`; {}", undercroft_engine::suggestion(key, keys));
            piece.get(key).map(text).ok_or_else(unknown)
        }
    };
    (name, found)
}
