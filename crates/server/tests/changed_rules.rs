//! A save outlives a change to its ruleset's code.

use std::net::TcpListener;
use std::path::Path;

use serde_json::{Value, json};
use undercroft_engine::{
    ActionDescription, Checker, Determinization, Dice, Effort, Fault, Features, Figure, Game,
    Holder, Layout, ModelSections, Narration, Program, Ruleset, Scene, Seat, Tactics, Term,
    Urgency, Vocabulary,
};
use undercroft_game::Family;
use undercroft_server::{BuiltIns, Hosting, Replay, ReplayError, Server, WebClient};

const MODEL: &str = "
format: 1
id: stairs
name: Stairs
ruleset: stairs
players: 1
flow: [{ repeat: Round, endings: { top: { win: height >= 40 } }, steps: [{ ask: climb }] }]";

/// Its one primitive climbs a d6, and `BONUS` more.
struct Stairs<const BONUS: i32>;

impl<const BONUS: i32> Ruleset for Stairs<BONUS> {
    const NAME: &'static str = "stairs";
    type Board = i32;
    type SavedBoard = i32;
    type Action = ();
    type ActionView = Value;
    type Event = Value;
    type EventView = Value;
    type Catalog = ();
    type View = i32;
    type Outlook = ();

    fn declare(words: &mut Vocabulary<Self>) {
        words.number(Term::new("height", ""), [], |scene, []| *scene.board());
        words.question(
            Term::new("climb", "").may_end(),
            [],
            |_, [], offers| offers.add(Seat::FIRST, ()),
            |play, [], ()| {
                play.roll(Dice::new(1, 6).unwrap()).map(|roll| *play.board_mut() += roll + BONUS)
            },
        );
    }

    fn load<'m>(_: &mut Checker<'m>, _: &mut ModelSections<'m>) -> Self {
        Stairs
    }

    fn catalog(&self, _: &Program) {}

    fn describe(_: &Scene<Self>, (): ()) -> ActionDescription<Value> {
        ActionDescription {
            id: "climb".into(),
            label: "Climb".into(),
            action: json!({ "kind": "climb" }),
        }
    }

    fn event_view(_: &Scene<Self>, event: &Value) -> Value {
        event.clone()
    }

    fn narrate(_: &Scene<Self>, _: &Value, _: &str) -> Narration {
        Narration::default()
    }

    fn view(scene: &Scene<Self>) -> i32 {
        *scene.board()
    }

    fn outlook(_: &Determinization<Self>) -> Result<(), Fault> {
        Ok(())
    }

    fn save(scene: &Scene<Self>) -> i32 {
        *scene.board()
    }

    fn restore(_: &Scene<Self>, height: i32) -> Result<i32, String> {
        Ok(height)
    }
}

impl<const BONUS: i32> Tactics for Stairs<BONUS> {
    const NETWORKS: &'static [&'static str] = &["climb"];
    const ROLES: &'static [&'static str] = &[];
    const URGENCY: Urgency = Urgency { worth: 1.0, discount: 0.0 };

    type BotData = ();

    fn effort(_: u8) -> Effort {
        Effort { practice: 1, playouts: 1, depth: 1 }
    }

    fn prepare(_: &Game<Self>, _: &mut Layout) {}

    fn sense((): &(), _: &Scene<Self>, _: Seat, _: &mut Features) {}

    fn holder((): &(), _: &Scene<Self>, _: Figure) -> Holder {
        Holder::default()
    }
}

static BEFORE: [Family; 1] =
    [Family::new(<Stairs<0>>::NAME, undercroft_game::load_as::<Stairs<0>>)];
static AFTER: [Family; 1] =
    [Family::new(<Stairs<100>>::NAME, undercroft_game::load_as::<Stairs<100>>)];

/// Gives a function that sends a request, with a body if it is to be a POST.
fn serve(
    folder: &Path,
    families: &'static [Family],
) -> impl Fn(&str, Option<Value>) -> Vec<u8> + use<> {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/api", listener.local_addr().unwrap());
    let built_ins = BuiltIns {
        families,
        built_in: &[("stairs", MODEL), ("steps", "{ extends: stairs, id: steps, name: Steps }")],
        emblems: &[],
    };
    let server =
        Server::open(folder, built_ins, listener, Hosting::default(), Default::default()).unwrap();
    let client = WebClient {
        files: &[],
        emblem_names: || &[],
        emblem: |_| None,
        findings: |_| String::new(),
    };
    std::thread::spawn(move || server.run(client, || ()));
    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    move |path, body| {
        let url = format!("{url}/{path}");
        let response =
            body.map_or_else(|| agent.get(&url).call(), |body| agent.post(&url).send_json(body));
        response.unwrap().body_mut().read_to_vec().unwrap()
    }
}

#[test]
fn after_a_primitive_has_changed_an_older_save_resumes_scrubs_and_forks() {
    let read = |bytes: Vec<u8>| serde_json::from_slice::<Value>(&bytes).unwrap();
    let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let before = serve(old.path(), &BEFORE);
    let table = format!(
        "tables/{}",
        read(before("tables", Some(json!({ "game": "stairs" }))))["id"].as_str().unwrap()
    );
    let climb = |call: &dyn Fn(&str, Option<Value>) -> Vec<u8>, table: &str, version: u32| {
        let advance = read(call(
            &format!("{table}/choose"),
            Some(json!({ "choice": "climb", "version": version })),
        ));
        advance["position"]["view"]["board"].as_i64().unwrap()
    };
    let heights = [0, 1, 2].map(|version| climb(&before, &table, version));
    undercroft_server::back_up(old.path(), &new.path().join("undercroft.sqlite")).unwrap();

    let after = serve(new.path(), &AFTER);
    for (moment, height) in (1..).zip(heights) {
        assert_eq!(
            read(after(&format!("{table}/moments/{moment}"), None))["view"]["board"],
            height
        );
    }
    let fork = read(after(&format!("{table}/fork"), Some(json!({ "moment": 2 }))));
    assert_eq!(fork["position"]["view"]["board"], heights[1]);
    assert!(climb(&after, &format!("tables/{}", fork["id"].as_str().unwrap()), 0) > 100);
    assert_eq!(climb(&after, &table, 3), climb(&before, &table, 3) + 100);

    let file = after(&format!("{table}/export"), None);
    let checked = Replay::read(&file, &AFTER).unwrap().check();
    assert!(
        matches!(&checked, Err(ReplayError::OtherRules(_, how)) if how.starts_with("choice 1 ")),
        "{checked:?}"
    );
}

#[test]
fn a_built_in_game_may_extend_another() {
    let folder = tempfile::tempdir().unwrap();
    let table = serve(folder.path(), &BEFORE)("tables", Some(json!({ "game": "steps" })));
    assert_eq!(serde_json::from_slice::<Value>(&table).unwrap()["game"]["name"], "Steps");
}
