//! What must be true of any game, held for every folder under `games/`, and each new game among the examples
//! and the starters. They are read as the tests run, so a new game is tested with nothing written or compiled for it.

use std::fs;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use libtest_mimic::{Arguments, Trial as Test};
use undercroft_court::Court;
use undercroft_delve::Delve;
use undercroft_engine::{Document, Game, Model, ModelErrors, Ruleset, Tactics};
use undercroft_harness::{bots_allocate_nothing, bots_cannot_peek, survives_random_play};
use undercroft_lethe::Lethe;
use undercroft_rulebook::Rulebook;
use undercroft_tabletop::Tabletop;

/// Random play goes on until it has had both, so a short game is played more often.
const LEAST_GAMES: u64 = 8;
const LEAST_DECISIONS: usize = 2000;

fn main() -> ExitCode {
    let documents = documents();
    assert!(!documents.is_empty(), "there are no games");
    let tests = documents.iter().flat_map(|document| {
        tests_of(document, &documents).unwrap_or_else(|errors| {
            vec![Test::test(format!("{}::loads", document.name), || Err(errors.into()))]
        })
    });
    libtest_mimic::run(&Arguments::from_args(), tests.collect()).exit_code()
}

/// Each is named for its folder, so one game may extend another.
fn documents() -> Vec<Document> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let inside =
        |folder| fs::read_dir(root.join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let files = ["examples", "web/src/starters", "crates/rulesets/tabletop/tests/models"]
        .into_iter()
        .flat_map(inside)
        .filter_map(|path| {
            let text =
                fs::read_to_string(&path).ok().filter(|it| it.contains("\nruleset: tabletop"))?;
            Some(Document::new(&path.file_stem()?.to_string_lossy(), &text))
        });
    let documents = inside("games").filter(|path| path.is_dir()).map(|folder| {
        // A folder with no model fails to load, as an empty one does.
        let bytes = fs::read(folder.join("game.yaml")).unwrap_or_default();
        Document { bytes, ..Document::new(&folder.file_name().unwrap().to_string_lossy(), "") }
    });
    documents.chain(files).collect()
}

fn tests_of(document: &Document, all: &[Document]) -> Result<Vec<Test>, ModelErrors> {
    let model = Model::read(document, &all)?;
    let ruleset = model.ruleset(&[Court::NAME, Delve::NAME, Lethe::NAME, Tabletop::NAME])?;
    [tests::<Court>, tests::<Delve>, tests::<Lethe>, tests::<Tabletop>][ruleset](
        &document.name,
        model,
    )
}

fn tests<R: Tactics>(folder: &str, model: Model) -> Result<Vec<Test>, ModelErrors> {
    let game = Arc::new(Game::<R>::new(model, None)?);
    let test = |name: &str, check: fn(&Game<R>)| {
        let game = game.clone();
        Test::test(format!("{folder}::{name}"), move || {
            check(&game);
            Ok(())
        })
    };
    Ok(vec![
        test("survives_random_play", play_at_random),
        test("its_examples_hold", examples_hold),
        test("bots_cannot_peek", |game| _ = bots_cannot_peek(game, party(game))),
        test("bots_allocate_nothing", |game| bots_allocate_nothing(game, party(game))),
    ])
}

fn play_at_random<R: Ruleset>(game: &Game<R>) {
    let (mut decisions, mut seed) = (survives_random_play(game, 0..LEAST_GAMES), LEAST_GAMES);
    assert!(decisions > 0, "nobody is asked anything");
    while decisions < LEAST_DECISIONS {
        decisions += survives_random_play(game, seed..seed + 1);
        seed += 1;
    }
}

fn examples_hold<R: Ruleset>(game: &Game<R>) {
    for example in Rulebook::of(game).examples {
        assert_eq!(example.failures, [""; 0], "in {}", example.label.name);
    }
}

/// The most players, who have the most to hide from each other.
fn party<R: Ruleset>(game: &Game<R>) -> u8 {
    game.program().header.max_players
}
