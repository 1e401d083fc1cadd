//! `undercroft compare`, `sweep` and `worth`, and the full report.

use serde_json::{Value, json};

use crate::program::{Desk, ENDLESS};

/// Black Court, decided by one roll before anyone acts: it is won `faces` times in 20.
pub const ONE_ROLL: &str = "
params: { faces: { value: 7, min: 0, max: 20 }, sides: { value: 20, min: 1, max: 20 } }
counters: { luck: {} }
steps:
  walls: { add_after: [{ set: luck, to: d20 }] }
  round:
    endings:
      court_fallen: { win: 'luck <= min(faces, sides)' }
      party_fallen: { lose: 'luck > min(faces, sides)' }";

/// After its first roll, one game in four never ends.
const SOME_NEVER_END: &str = "--set steps.enemy_turn.steps=[] \
    --set steps.round.endings.party_fallen.lose=luck>12 --set steps.round.endings.out_of_time.lose=false \
    --set figures.knight.abilities.strike.do=[] --set figures.bishop.abilities.shoot.do=[]";

fn sum(list: &Value, key: &str) -> u64 {
    list.as_array().unwrap().iter().map(|it| it[key].as_u64().unwrap()).sum()
}

fn named<'v>(list: &'v Value, name: &str) -> &'v Value {
    list.as_array().unwrap().iter().find(|it| it["name"] == name).unwrap()
}

#[test]
fn a_report_accounts_for_every_game_and_every_wound() {
    let desk = Desk::new();
    for (game, sides) in [
        ("black-court", [&["The party"][..], &["Enemies"]]),
        ("ashmoor-delve", [&["Heroes"], &["Monsters"]]),
        ("gates-of-lethe", [&["Heroes"], &["Minions", "Bosses"]]),
    ] {
        let run = |more| {
            desk.run(&format!("sim {game} --bot greedy --players all --games 40 --json{more}"))
        };
        let (report, bare) = (run("").json(), run(" --bare").json());
        for table in ["endings", "lengths", "margins", "parties"] {
            assert_eq!(sum(&report[table], "games"), 40, "{game}: {table}");
        }
        assert_eq!(sum(&report["places"], "games"), if game == "black-court" { 0 } else { 40 });
        assert_eq!(
            (&report["decisions"], &report["endings"]),
            (&bare["decisions"], &bare["endings"])
        );
        let components = report["components"].as_array().unwrap();
        let of = |groups: &[&str], key| {
            let members =
                components.iter().filter(|it| groups.contains(&it["group"].as_str().unwrap()));
            sum(&members.cloned().collect(), key)
        };
        assert!((1..=of(sides[1], "suffered")).contains(&of(sides[0], "dealt")), "{game}");
        for it in components {
            let count = |key: &str| it[key].as_u64().unwrap();
            let is_sound = count("taken") <= count("offered") && count("used") <= count("usable");
            assert!(is_sound, "{it}");
        }
    }
}

#[test]
fn a_reports_counts_are_those_of_the_game_that_can_be_watched() {
    let desk = Desk::new();
    let options = "sim black-court --bot greedy --games 1 --seed 4";
    let (report, log) = (
        desk.run(&format!("{options} --json")).json(),
        desk.run(&format!("{options} --watch 1")).out,
    );
    let heal = named(&report["components"], "Heal");
    let uses = log.lines().filter(|line| line.starts_with("King heals")).count();
    assert!(uses > 0 && heal["used"] == uses, "{heal}\n{log}");
    let last = log.lines().last().unwrap();
    assert_eq!(last.starts_with("Victory"), report["wins"] == 1, "{last}");
}

#[test]
fn a_game_compared_with_itself_differs_by_exactly_nothing() {
    for game in ["black-court", "ashmoor-delve", "gates-of-lethe"] {
        let found =
            Desk::new().run(&format!("compare {game} {game} --players 2 --games 30 --json")).json();
        assert_eq!(
            (&found["difference"], &found["verdict"]["kind"]),
            (&json!(0.0), &json!("alike"))
        );
        assert_eq!((&found["a"], &found["differences"]), (&found["b"], &json!([])));
    }
}

#[test]
fn a_comparison_gives_a_verdict_what_differs_and_games_to_watch() {
    let desk = Desk::with_changes(ONE_ROLL);
    let compare = |more: &str| desk.run(&format!("compare game.yaml --json {more}")).json();
    let easier = compare("--set faces=10");
    assert_eq!(
        (&easier["verdict"]["kind"], &easier["pairs"]["only_a"]),
        (&json!("b_wins_more"), &json!(0))
    );
    assert!(easier["differences"].as_array().unwrap().iter().any(|it| it["after"] == "10"));
    let flipped = &easier["examples"]["only_b"][0];
    let ending = |set| desk.run(&format!("sim game.yaml --set {set} --watch {flipped}")).out;
    assert!(ending("faces=7").contains("Defeat") && ending("faces=10").contains("Victory"));
    assert_eq!(compare("--set faces=4")["verdict"]["kind"], "b_wins_less");

    let unsure = compare("--set faces=8 --games 20 --seed 2");
    let needed = &unsure["verdict"]["games_needed"];
    assert!(
        unsure["verdict"]["says"].as_str().unwrap().starts_with("Can't tell; about"),
        "{unsure}"
    );
    assert_eq!(
        compare(&format!("--set faces=8 --seed 2 --games {needed}"))["verdict"]["kind"],
        "b_wins_more"
    );
    assert_eq!(compare("--set faces=10 --shard 1/2")["verdict"], Value::Null);

    assert_eq!(compare("--set faces=8 --games 2")["verdict"]["kind"], "cannot_tell");
    desk.write("edited.yaml", "extends: black-court\nparams: { rook_hp: 200 }");
    desk.run("compare black-court edited.yaml --preset grim").failed(1, "differ in `rook_hp`");

    let bots =
        Desk::new().run("compare black-court --bot random --other-bot greedy --games 30").out;
    assert!(bots.contains("The greedy bot wins more often than the random bot"), "{bots}");
}

#[test]
fn pairs_with_an_unfinished_game_are_counted_apart() {
    let desk = Desk::with_changes(ONE_ROLL);
    let found = desk
        .run(&format!("compare game.yaml --bot random --games 8 {SOME_NEVER_END} --json"))
        .json();
    let (apart, pairs) = (found["b"]["unfinished"].as_u64().unwrap(), &found["pairs"]);
    assert!(apart > 0 && pairs["unfinished"] == apart, "{pairs}");
    assert_eq!(pairs["both_won"].as_u64().unwrap() + pairs["neither"].as_u64().unwrap(), 8 - apart);
}

#[test]
fn a_sweep_names_the_nearest_value_and_confirms_it_on_fresh_seeds() {
    let desk = Desk::with_changes(ONE_ROLL);
    let curve = desk.run("sweep game.yaml --vary faces=0..20:4 --target 61% --json").json();
    let rates: Vec<_> =
        curve["points"].as_array().unwrap().iter().map(|it| it["win_rate"].as_f64()).collect();
    assert!(rates.is_sorted() && (rates[0], rates[5]) == (Some(0.0), Some(1.0)), "{rates:?}");
    assert_eq!(curve["nearest"]["values"], json!({ "faces": 12 }));
    let fresh = &curve["confirmation"];
    assert!(fresh["holds"] == true && fresh["examples"]["won"][0].as_u64() > Some(1000), "{fresh}");

    let grid = desk
        .run("sweep game.yaml --vary faces=0..20:10 --vary params.sides=10..20:10 --json")
        .json();
    let point = |nth: usize| (&grid["points"][nth]["values"], &grid["points"][nth]["wins"]);
    assert_eq!(point(4), (&json!({ "faces": 20, "params.sides": 10 }), point(3).1));
    let short = desk.run("sweep game.yaml --vary faces=1..2 --target 0.9").out.replace('\n', " ");
    assert!(short.contains("misses the target: widen the range"), "{short}");
}

#[test]
fn a_card_far_too_strong_and_a_useless_one_come_out_at_the_two_ends() {
    let desk = Desk::new();
    desk.write(
        "game.yaml",
        "extends: gates-of-lethe
cards:
  kindle: { plain: [{ damage: 30, to: every_enemy }], boosted: [{ damage: 30, to: every_enemy }] }
  cinder_storm: { faces: [0, 0, 0, plain, plain, boosted], plain: [], boosted: [] }",
    );
    let found = desk
        .run("worth . --players 1 --set hero_1=ashcaller --games 150 --practice 1000 --json")
        .json();
    let ranking = found["ranking"].as_array().unwrap();
    assert_eq!((&ranking[0]["name"], &ranking[0]["verdict"]), (&json!("Kindle"), &json!("helps")));
    let mut offered = ranking.iter().filter(|it| it["verdict"] != "never_offered");
    let last = offered.clone().next_back().unwrap();
    let useless = offered.find(|it| it["name"] == "Cinder Storm").unwrap();
    assert!(useless["verdict"] != "helps" && useless["worth"].as_f64() < Some(0.01), "{useless}");
    assert_eq!((&last["verdict"], &last["worth"]), (&json!("never_chosen"), &json!(0.0)));
    assert_eq!(named(&found["ranking"], "Cleave")["verdict"], "never_offered");
}

#[test]
fn in_every_game_a_ban_costs_what_the_card_gave() {
    let desk = Desk::new();
    desk.write(
        "game.yaml",
        "extends: ashmoor-delve\ncards: { ember_lance: { top: { do: [{ attack: 30, range: 9 }] } } }",
    );
    for (game, best) in
        [("black-court --games 60", "Shoot"), (". --games 24 --preset grim", "Ember Lance")]
    {
        let ranking = desk.run(&format!("worth {game} --json")).json()["ranking"].take();
        assert_eq!(named(&ranking, best)["verdict"], "helps", "{ranking}");
    }
    let held = desk.run("worth ashmoor-delve --set whetstone_holder=1 --games 2 --json").json();
    let held = named(&held["ranking"], "Whetstone");
    assert_eq!((&held["verdict"], &held["games"]), (&json!("given"), &json!(2)));
}

#[test]
fn bad_requests_are_refused_before_any_game() {
    // Any game of this model would fail with another error.
    let desk = Desk::with_changes(ENDLESS);
    for (options, status, cause) in [
        ("compare . --games 0", 2, "a run takes from 1 to"),
        ("compare . --set rok_hp=5", 1, "did you mean `rook_hp`?"),
        ("compare . ashmoor-delve --players 4", 1, "not 4"),
        ("sweep . --vary rook_hp=9..3", 2, "the range 9..3 is empty"),
        ("sweep . --vary rook_hp=1..9:0", 2, "a step must be 1 or more"),
        ("sweep . --vary rook_hp=1.5..9", 2, "`1.5` is not a whole number"),
        ("sweep . --vary rok_hp=1..3", 1, "did you mean `rook_hp`?"),
        ("sweep . --vary rook_hp=998..1000", 1, "from 1 to 999"),
        ("sweep . --vary rook_hp=998..1000", 1, "--> --vary:1:9"),
        ("sweep . --vary rook_hp=1..2000000000", 1, "400 points"),
        ("sweep . --vary rook_hp=1..2 --vary rook_hp=1..2", 1, "varied twice"),
        ("sweep . --vary rook_hp=1..2 --target 140%", 2, "from 0% to 100%"),
        ("worth . --shard 3/2", 2, "K from 1 to N"),
        ("sim . --csv nowhere/out.csv", 1, "cannot write nowhere/out.csv"),
        (
            "sweep . --vary rook_hp=4..5",
            1,
            "--bot greedy --set rook_hp=4 --players 4 --seed 1 --games 1",
        ),
    ] {
        desk.run(options).failed(status, cause);
    }
}

#[test]
fn a_models_words_stay_text_in_a_sheet_a_page_and_a_terminal() {
    let desk = Desk::with_changes(
        r#"name: "</script><b>"
figures: { rook: { name: "@SUM(1,\"2\")", abilities: { guard: { name: "=1+1" } } } }"#,
    );
    let ran = desk.run("sim . --games 5 --csv out.csv --html out.html");
    let sheet = desk.read("out.csv");
    assert!(
        ran.out.contains("=1+1")
            && sheet.contains(",'=1+1,")
            && sheet.contains(r#","'@SUM(1,""2"")","#),
        "{sheet}"
    );
    assert_eq!(desk.read("out.html").matches("</script>").count(), 2);
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_what_there_is_with_no_verdict() {
    let desk = Desk::with_changes(ONE_ROLL);
    let args = "compare . --set faces=12 --games 1000000000000 --json".split(' ');
    // A signal that comes before the run has begun just ends the program, so it is sent later and later.
    let printed = (0..6).find_map(|tries| {
        let child = crate::program::undercroft(desk.0.path()).args(args.clone()).spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(500 << tries));
        let kill = format!("kill -INT {}", child.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let output = child.wait_with_output().unwrap();
        let found: Value = serde_json::from_slice(&output.stdout).ok()?;
        (found["a"]["games"] != 0).then_some((output.status.code(), found))
    });
    let (status, found) = printed.unwrap();
    assert_eq!(
        (status, &found["partial"], &found["verdict"]),
        (Some(130), &json!(true), &Value::Null)
    );
    assert_eq!(found["a"]["games"], found["b"]["games"]);
}

#[test]
fn a_status_with_a_trigger_has_a_row() {
    let desk = Desk::with_changes(
        "statuses: { guard: { when: start_of(enemy_phase), do: [{ each: enemy, steps: [{ attack: 1, target: self }] }] } }",
    );
    let report = desk.run("sim . --games 20 --json").json();
    let row = report["components"].as_array().unwrap().last().unwrap();
    assert_eq!((&row["group"], &row["name"]), (&"Statuses".into(), &"Guard".into()));
    assert!(row["triggered"].as_u64() > Some(0) && row["triggered"] == row["entered"], "{row}");
    assert!(row["dealt"].as_u64() > row["triggered"].as_u64(), "{row}");
}

#[test]
fn a_sweep_that_changes_nothing_says_so() {
    let ran =
        Desk::new().run("sweep black-court --vary last_round=200..400:100 --games 60 --target 5%");
    assert!(ran.out.contains("no difference"), "{}", ran.out);
}

#[test]
fn set_other_changes_what_only_the_second_game_has() {
    let desk = Desk::with_changes("params: { own: 1 }\nfigures: { king: { hp: own } }");
    desk.run("compare black-court . --set own=5").failed(1, "--set-other");
    let compared = desk.run("compare black-court . --set-other own=20 --games 30 --json").json();
    assert_eq!(
        (&compared["pairs"]["only_a"], &compared["pairs"]["only_b"]),
        (&0.into(), &0.into())
    );
}

#[test]
fn greedy_values_every_attack_of_a_card() {
    let dealt = |top: &str| {
        let desk = Desk::new();
        desk.write(
            "game.yaml",
            &format!("extends: ashmoor-delve\ncards: {{ cleave: {{ top: [{top}] }} }}"),
        );
        let report = desk.run("sim . --bot greedy --games 20 --json").json();
        let mut rows = report["components"].as_array().unwrap().iter();
        rows.find(|it| it["name"] == "Cleave").unwrap()["dealt"].as_u64().unwrap()
    };
    let [first, last] = [
        "{ attack: 9 }, { attack: 0 }, { attack: 0 }",
        "{ attack: 0 }, { attack: 0 }, { attack: 9 }",
    ]
    .map(dealt);
    assert!(2 * last > first, "{first} and {last}");
}

#[test]
fn a_new_figures_card_and_tokens_are_counted_apart() {
    let desk = Desk::new();
    let changes = "extends: ashmoor-delve
figures: { moth: { name: Moth, side: monster, symbol: v, count: 4, hp: 2, move: 4, attack: 1 } }
cards: { flutter: { name: Flutter, monster: moth, initiative: 9 } }";
    desk.write("game.yaml", changes);
    let found = desk.run("compare ashmoor-delve game.yaml --games 2 --json").json();
    let of_moth =
        found["differences"].as_array().unwrap().iter().filter(|it| it["subject"] == "Moth");
    let counts: Vec<_> =
        of_moth.filter_map(|it| it["after"].as_str()?.rsplit(". ").next()).collect();
    assert_eq!(counts, ["1 card in the box.", "4 tokens in the box."]);
}
