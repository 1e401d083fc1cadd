//! A JSON Schema for a ruleset's models, written from what the checker asks of one and from the
//! ruleset's declarations.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};
use undercroft_engine::{
    Bearer, ENGINE_WORDS, ExpectedKeys, Fold, Game, Glossary, ModelErrors, Namespace, Program,
    Ruleset, Shape, Term, Type, plural,
};

use crate::words::{Words, listed_in, section_of};

/// `game` should use every kind of component that the ruleset has.
pub fn schema<R: Ruleset>(game: &Game<R>) -> Result<Value, ModelErrors> {
    let (expected_keys, program, glossary) =
        (game.expected_keys()?, game.program(), game.program().glossary());
    let mut root = of_pattern(&expected_keys, "", program);
    root["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    root["title"] = json!(format!("An Undercroft model for the `{}` ruleset", R::NAME));
    root["properties"]["ruleset"] = json!({ "enum": [R::NAME] });
    root["properties"]["params"]["additionalProperties"]["properties"]["every"] = json!({});
    root["properties"]["steps"] = json!({ "additionalProperties": step_change(glossary) });
    root["properties"]["examples"]["additionalProperties"]["properties"]["position"] =
        json!({ "$ref": "#" });
    let facts = glossary.facts.iter().map(|(term, _)| (term.name.to_owned(), json!(term.about)));
    let facts =
        facts.chain(ENGINE_WORDS.iter().map(|(name, about)| (name.to_string(), json!(about))));
    let facts =
        facts.chain(Fold::ALL.iter().map(|(_, name, about)| (name.to_string(), json!(about))));
    for (section, short) in [
        ("attributes", json!({ "examples": ["number", "truth", "player"] })),
        ("procedures", refer("steps")),
        ("facts", refer("expression")),
    ] {
        let entry = &mut root["properties"][section]["additionalProperties"];
        let keys = entry.as_object_mut().map(std::mem::take).unwrap_or_default();
        let short = json!({ "allOf": [short], "not": { "type": "object" } });
        *entry = json!({ "anyOf": [keys, short] });
    }
    for (section, bearer) in
        [("cards", Bearer::Cards), ("figures", Bearer::Figures), ("places", Bearer::Places)]
    {
        for attribute in program.attributes.iter().filter(|it| it.of.contains(&bearer)) {
            let keys = &mut root["properties"][section]["additionalProperties"]["properties"];
            keys[attribute.label.id.as_str()] = match attribute.holds {
                Type::Words(of) => json!({ "examples": program[of].words }),
                Type::Truth => json!({ "examples": [true, false] }),
                _ => refer("expression"),
            };
        }
    }
    let verbs = glossary
        .verbs
        .iter()
        .map(|it| it.name)
        .chain(program.procedures.iter().map(|it| it.0.as_str()));
    let (verbs, mut keys) = (json!({ "enum": verbs.collect::<Vec<_>>() }), step_keys(glossary));
    let own_keys = program.procedures.iter().flat_map(|(id, takes)| takes.iter().chain([id]));
    own_keys.for_each(|key| _ = keys.entry(key.as_str()).or_insert(refer("expression")));
    keys.insert("do".to_owned(), verbs.clone());
    // Each of its games has attributes of its own.
    for section in ["cards", "figures", "places"].into_iter().filter(|_| R::IS_OPEN_ENDED) {
        root["properties"][section]["additionalProperties"]["additionalProperties"] = true.into();
    }
    root["x-words"] = json!(Words::of::<R>(program));
    root["definitions"] = json!({
        "expression": {
            "x-facts": facts.collect::<Map<_, _>>(),
            "examples": ["self", "target", "user", "subject", "source", "amount", "you", "this", "it", "none"],
        },
        "steps": { "anyOf": [{ "type": "array", "items": refer("step") }, refer("step")] },
        "step": { "anyOf": [verbs, closed(keys)], "x-names": "procedures" },
    });
    Ok(root)
}

fn refer(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

/// `x-names` is the section whose ids it takes, for completion.
fn names(namespace: Namespace) -> Value {
    json!({ "x-names": section_of(namespace) })
}

/// `x-titles` has a name for each example.
fn seats(program: &Program) -> Value {
    let numbers = 1..=usize::from(program.header.max_players);
    let name =
        |nth: usize| program.seat_names.get(nth - 1).cloned().unwrap_or(format!("Player {nth}"));
    let titles: Map<_, _> =
        numbers.clone().map(|nth| (nth.to_string(), name(nth).into())).collect();
    json!({ "examples": numbers.collect::<Vec<_>>(), "x-titles": titles })
}

fn of_pattern(expected_keys: &ExpectedKeys, pattern: &str, program: &Program) -> Value {
    let nothing = BTreeSet::new();
    let shapes = expected_keys.0.get(pattern).unwrap_or(&nothing);
    let inside = |key: &str| format!("{pattern}/{key}");
    let is_met = |key: &str| expected_keys.0.keys().any(|it| it.starts_with(&inside(key)));
    let (mut schema, mut keys, mut words) = (json!({}), Map::new(), Vec::new());
    for shape in shapes {
        match shape {
            Shape::Key(key) => {
                let own = of_pattern(expected_keys, &inside(key), program);
                keys.insert(
                    key.to_string(),
                    if own == json!({}) { usual(key, program.glossary()) } else { own },
                );
            }
            Shape::Word(word) => words.push(json!(word)),
            Shape::Flag => schema = json!({ "examples": [true, false] }),
            Shape::Expression => schema = refer("expression"),
            Shape::Name(namespace) => schema = names(*namespace),
            Shape::Places => schema = json!({ "items": { "x-names": "places" } }),
            Shape::Seat => schema = seats(program),
            Shape::Steps => schema = refer("steps"),
        }
    }
    if !keys.is_empty() {
        // These two change an entry of the model that this one extends.
        keys.extend(
            ["remove", "list_before", "<<"]
                .map(|key| (key.to_owned(), json!({ "doNotSuggest": true }))),
        );
        let map = json!({ "properties": keys, "additionalProperties": false });
        schema =
            if shapes.contains(&Shape::Steps) { json!({ "anyOf": [map, schema] }) } else { map };
    }
    if !words.is_empty() {
        // A word may be one of the model's own, or a number may stand in its place.
        words.extend((0..=4).map(Value::from).filter(|_| shapes.contains(&Shape::Expression)));
        schema = json!({ "examples": words });
    }
    if schema.get("$ref").is_none() {
        for (key, keyword) in
            [(ExpectedKeys::ANY, "additionalProperties"), (ExpectedKeys::ITEM, "items")]
        {
            if is_met(key) {
                schema[keyword] = of_pattern(expected_keys, &inside(key), program);
            }
        }
    }
    schema
}

/// For the engine's keys that any component may have, where the checked game left them out.
fn usual(key: &str, glossary: &Glossary) -> Value {
    match key {
        "do" | "effect" => refer("steps"),
        "if" | "only_if" => refer("expression"),
        "when" => {
            json!({ "examples": glossary.hooks.iter().map(|it| it.name).collect::<Vec<_>>() })
        }
        "before" => {
            json!({ "examples": glossary.hooks.iter().filter(|it| it.has_before).map(|it| it.name).collect::<Vec<_>>() })
        }
        "triggers" => json!({ "$ref": "#/properties/triggers" }),
        "emblem" => json!({ "x-names": "emblems" }),
        _ => json!({}),
    }
}

fn of_arg(holds: Type) -> Value {
    match holds {
        Type::Number
        | Type::Truth
        | Type::Card
        | Type::Cards
        | Type::Player
        | Type::Words(_)
        | Type::Held => refer("expression"),
        Type::Store | Type::NumberStore => {
            json!({ "anyOf": [names(Namespace::Counter), { "x-names": "attributes" }] })
        }
        Type::Attribute => json!({ "x-names": "attributes" }),
        Type::Figure => json!({ "examples": ["self", "target", "user", "subject", "source"] }),
        Type::Name(namespace) => names(namespace),
        Type::Word(..) => json!({ "examples": listed_in(holds) }),
    }
}

fn one_of(terms: &[Term]) -> Value {
    json!({ "enum": terms.iter().map(|term| term.name).collect::<Vec<_>>() })
}

fn closed(keys: Map<String, Value>) -> Value {
    json!({ "type": "object", "properties": keys, "additionalProperties": false })
}

fn step_change(glossary: &Glossary) -> Value {
    let mut keys = step_keys(glossary);
    keys.extend(
        ["add_before", "add_after", "replace_with"].map(|key| (key.into(), refer("steps"))),
    );
    keys.extend(["move_before", "move_after"].map(|key| (key.into(), names(Namespace::Scope))));
    keys.insert("remove".to_owned(), json!({ "enum": [true] }));
    closed(keys)
}

fn step_keys(glossary: &Glossary) -> Map<String, Value> {
    let mut keys = Map::new();
    let terms = || glossary.verbs.iter().chain(&glossary.questions);
    // Words share an argument's name, and a `from` may be any collection.
    let listings = glossary.groups.iter().chain(glossary.listings.iter().map(|it| &it.term));
    let collections = listings.map(|it| it.name).chain(["player", "other_player"]).map(plural);
    let collections = json!({ "examples": collections.collect::<Vec<_>>() });
    let args = terms().flat_map(|term| &term.args).map(|arg| (arg.name, of_arg(arg.holds)));
    for (name, schema) in args.chain([("from", collections)]) {
        let known = &mut keys.entry(name).or_insert(json!({ "anyOf": [] }))["anyOf"];
        known
            .as_array_mut()
            .into_iter()
            .filter(|all| !all.contains(&schema))
            .for_each(|all| all.push(schema.clone()));
    }
    for term in terms().filter(|term| !term.args.is_empty()) {
        let first = json!({ "description": term.about, "allOf": [of_arg(term.args[0].holds)] });
        keys.insert(term.name.to_owned(), first);
    }
    let plain =
        ["id", "title", "about", "ours", "name", "scope", "repeat", "together", "check", "<<"];
    let plain =
        plain.into_iter().chain(["says", "rounds", "phase", "prompt", "tip", "final", "rotates"]);
    keys.extend(plain.map(|key| (key.to_owned(), json!({}))));
    keys.extend(["then", "else", "closing"].map(|key| (key.to_owned(), refer("steps"))));
    // To some verbs, `steps` is a number.
    let count = json!({ "type": ["integer", "string"] });
    keys.insert("steps".to_owned(), json!({ "anyOf": [refer("steps"), count] }));
    keys.extend(["let", "choose", "optional", "if_able"].map(|key| (key.to_owned(), json!({}))));
    let option = json!({ "properties": { "do": refer("steps"), "only_if": refer("expression"), "cost": {}, "name": {}, "says": {} } });
    keys.insert(
        "choose_one".to_owned(),
        json!({ "additionalProperties": { "anyOf": [option, refer("steps")] } }),
    );
    keys.extend(
        ["if", "while", "be", "by", "where", "up_to", "so_that", "starting_with"]
            .map(|key| (key.to_owned(), refer("expression"))),
    );
    let lists = [("do", &glossary.verbs), ("ask", &glossary.questions)];
    keys.extend(lists.map(|(key, terms)| (key.to_owned(), one_of(terms))));
    // With a `from`, it is any name.
    keys.insert("each".to_owned(), json!({ "examples": glossary.groups.iter().map(|it| it.name).chain(["player"]).collect::<Vec<_>>() }));
    let ending = json!({ "win": refer("expression"), "lose": refer("expression"), "says": {}, "about": {}, "waits": {}, "ours": {} });
    keys.insert("endings".to_owned(), json!({ "additionalProperties": { "properties": ending } }));
    keys
}
