//! `extends`, presets and `--set`.

use serde_json::{Value, json};
use undercroft_engine::{Document, Game, Model, Settings};
use undercroft_harness::{errors, try_load};

use crate::cellar::{self, BASE, Cellar};

fn resolved(model: &Model) -> Value {
    serde_json::from_str(&model.freeze()).unwrap()
}

fn changed(changes: &str, set: &[&str]) -> Value {
    resolved(try_load::<Cellar>(BASE, changes, set).unwrap().model())
}

fn expansions() -> [Document; 3] {
    [
        Document::new("base", BASE),
        Document::new(
            "bats",
            "extends: base\nfigures: { bat: { name: Bat, hp: 1 }, hero: { hp: 12 } }",
        ),
        Document::new("wolves", "extends: base # the cellar\nfigures: { wolf: { hp: 5 } }"),
    ]
}

#[test]
fn an_expansion_adds_patches_and_removes_by_id() {
    let model = changed(
        "cards: { bite: {}, jab: { name: Poke } }\npresets: { grim: { remove: true } }",
        &[],
    );
    assert_eq!(model["cards"]["jab"], json!({ "name": "Poke" }));
    assert_eq!(model["cards"].as_object().unwrap().len(), 4);
    assert_eq!(model["presets"], json!({}));
}

#[test]
fn steps_are_added_moved_and_patched_by_id() {
    let model = changed(
        "steps:
  play: { final: true, add_before: [{ id: one, do: boast }], add_after: [{ id: two, do: boast }] }
  two: { move_before: game }",
        &[],
    );
    assert_eq!(model["flow"][1]["id"], "two");
    assert_eq!(model["flow"][2]["steps"][0]["id"], "one");
    assert_eq!(model["flow"][2]["steps"][1], json!({ "id": "play", "ask": "go", "final": true }));
}

#[test]
fn two_expansions_combine_without_the_base_undoing_the_first() {
    let both = Document::new("both", "extends: [bats, wolves]");
    let figures = resolved(&Model::read(&both, &expansions()).unwrap())["figures"].clone();
    assert_eq!(
        figures.as_object().unwrap().keys().collect::<Vec<_>>(),
        ["hero", "rat", "bat", "wolf"]
    );
    assert_eq!(figures["hero"]["hp"], 12);
}

#[test]
fn a_models_files_can_be_written_out_and_read_back() {
    let both = Document::new("both", "extends: ['bats', \"wolves\"]");
    let model = Model::read(&both, &expansions()).unwrap();
    let files = model.files();
    assert!(files[2].1.starts_with("extends: base-1.yaml # the cellar"));
    let files = <[_; 4]>::try_from(files).unwrap().map(|(name, text)| Document::new(&name, &text));
    assert_eq!(files[3].name, "game.yaml");
    assert_eq!(Model::read(&files[3], &files).unwrap().freeze(), model.freeze());
}

#[test]
fn a_cycle_of_extends_is_named() {
    let resolver = [Document::new("a", "extends: b"), Document::new("b", "\nextends: a")];
    assert_eq!(
        errors(Model::read(&resolver[0], &resolver).and_then(|it| Game::<Cellar>::new(it, None))),
        ["b:2:10: `extends` goes in a cycle: a → b → a \
          (a model cannot build on itself; remove one of these links)"]
    );
}

#[test]
fn patching_what_is_not_there_is_an_error() {
    assert!(
        cellar::errors("steps: { paly: { remove: true } }")[0].contains("did you mean `play`?")
    );
    assert!(cellar::errors("cards: { jba: { remove: true } }")[0].contains("did you mean `jab`?"));
}

#[test]
fn set_takes_a_parameter_a_path_or_a_step() {
    let set = ["rat_hp=7", "figures.hero.hp=4", "flow.game.repeat=Night", "steps.play.final=true"];
    let model = changed("", &set);
    assert_eq!(model["params"]["rat_hp"], json!({ "value": 7, "min": 1, "max": 20 }));
    assert_eq!(model["figures"]["hero"]["hp"], 4);
    assert_eq!(model["flow"][1]["repeat"], "Night");
    assert_eq!(model["flow"][1]["steps"][0]["final"], true);
}

#[test]
fn a_wrong_setting_is_placed_in_its_own_text() {
    let error = |setting| errors(try_load::<Cellar>(BASE, "", &[setting])).join("\n");
    assert_eq!(
        error("rat_pp=3"),
        "--set:1:1: there is no parameter `rat_pp` (did you mean `rat_hp`?)"
    );
    assert_eq!(error("figures.rta.hp=3"), "--set:1:9: there is no key `rta` (did you mean `rat`?)");
    assert_eq!(
        error("figures.rat.hpp=3"),
        "--set:1:13: there is no key `hpp` (did you mean `hp`?)"
    );
    assert!(error("rat_hp=0").starts_with("--set:1:8: 0 is out of range"));
    assert!(error("rat_hp=true").contains("expected a whole number"));
    assert!(error("rat_hp").contains("expected NAME=VALUE"));
}

#[test]
fn a_preset_goes_first_and_set_overrides_it() {
    let with = |preset: &str, set: &[&str]| {
        let set = set.iter().map(|it| it.to_string()).collect();
        let model = Model::read(&Document::new("base", BASE), &[]).unwrap();
        Game::<Cellar>::new(model.with(&Settings { preset: Some(preset.into()), set }), None)
    };
    assert_eq!(with("grim", &[]).unwrap().program().params[0].value, 6);
    assert_eq!(with("grim", &["rat_hp=2"]).unwrap().program().params[0].value, 2);
    assert_eq!(
        errors(with("grin", &[])),
        ["--preset:1:1: there is no preset `grin` (did you mean `grim`?)"]
    );
}

#[test]
fn a_change_that_would_silently_miss_is_an_error() {
    let cases = [
        ("params: { rta_hp: 5 }", "did you mean `rat_hp`?"),
        ("figures: { heor: { hp: 5 } }", "did you mean `hero`?"),
        ("steps: { play: { replace_with: [{ ask: go }], bogus: 3 } }", "taken out"),
        ("statuses: { dazed: { until_end_of_own: game } }", "would never end"),
    ];
    for (changes, cause) in cases {
        let found = cellar::errors(changes);
        assert!(found.len() == 1 && found[0].contains(cause), "{changes}: {found:?}");
    }
    assert!(
        errors(try_load::<Cellar>(BASE, "", &["figures.rat=null"]))[0].contains("sets nothing")
    );
}

#[test]
fn two_unnamed_triggers_on_one_component_are_not_spliced_together() {
    let with = |name, hook| {
        Document::new(
            name,
            &format!("extends: base\nfigures: {{ rat: {{ when: {hook}, do: [] }} }}"),
        )
    };
    let resolver = [Document::new("base", BASE), with("one", "fell"), with("other", "hurt")];
    let model = Model::read(&Document::new("both", "extends: [one, other]"), &resolver).unwrap();
    assert!(
        errors(Game::<Cellar>::new(model, None))[0].starts_with("other:2:12: `rat` already has")
    );
}

#[test]
fn set_can_add_a_section_change_steps_and_patch_a_parameter() {
    let set = [
        "triggers.echo={ when: fell, do: [] }",
        "steps.play.move_before=game",
        "params.rat_hp={ max: 9 }",
    ];
    let model = changed("", &set);
    assert_eq!(
        (&model["triggers"]["echo"]["when"], &model["flow"][1]["id"]),
        (&json!("fell"), &json!("play"))
    );
    assert_eq!(model["params"]["rat_hp"], json!({ "value": 3, "min": 1, "max": 9 }));
}

#[test]
fn an_entry_or_a_step_can_be_moved_either_way() {
    let cards = |changes: &str| {
        let model = changed(changes, &[]);
        model["cards"].as_object().unwrap().keys().cloned().collect::<Vec<_>>()
    };
    assert_eq!(cards("cards: { jab: { list_before: lunge } }"), ["kick", "jab", "lunge"]);
    assert_eq!(cards("cards: { lunge: { list_before: kick } }"), ["jab", "lunge", "kick"]);

    let moved = "steps:
  play: { add_after: [{ id: one, add: 1, to: tries }, { id: two, add: 2, to: tries }] }
  one: { move_after: two }";
    let steps = &changed(moved, &[])["flow"][1]["steps"];
    assert_eq!([0, 1, 2].map(|nth| steps[nth]["id"].clone()), ["play", "two", "one"]);
}

#[test]
fn a_patch_may_not_nest_a_model_past_the_limit() {
    let wrap = |inner: &str| {
        (0..9).fold(inner.to_owned(), |it, _| format!("{{ scope: S, steps: [{it}] }}"))
    };
    let changes = format!(
        "steps:\n  play: {{ replace_with: [{}] }}\n  deep: {{ replace_with: [{}] }}",
        wrap("{ id: deep, ask: go }"),
        wrap("{ ask: go }")
    );
    assert!(cellar::errors(&changes).iter().any(|error| error.contains("more than 32 deep")));
}

#[test]
fn a_new_preset_may_be_named_almost_as_an_old_one() {
    let game = crate::cellar::load("presets: { grin: { set: { rat_hp: 1 } } }");
    assert_eq!(game.program().presets.len(), 2);
}

#[test]
fn a_set_of_parameters_is_written_out_and_each_can_be_changed_by_its_id() {
    let sets = "params:
  \"{kind}_bonus\": { every: { kind: [hero, rat] }, value: 1, name: \"{kind} bonus\" }
  \"pick_{n}\": { every: { n: 1..2 }, value: \"{n}\" }
  \"spare_{n}\": { every: { n: 1..2 }, value: 0 }
  rat_bonus: 5";
    let game = undercroft_harness::try_load::<crate::cellar::Cellar>(
        crate::cellar::BASE,
        sets,
        &["spare_2=7"],
    )
    .unwrap();
    let params =
        game.program().params[2..].iter().map(|it| format!("{} {}", it.label.name, it.value));
    assert_eq!(
        params.collect::<Vec<_>>(),
        ["Hero bonus 1", "Rat bonus 5", "Pick 1 1", "Spare 1 0", "Pick 2 2", "Spare 2 7"]
    );
    let errors = crate::cellar::errors("params: { pick: { every: { n: 1..2 }, value: 0 } }");
    assert!(errors[0].contains("this id needs `{n}` in it"), "{errors:?}");
}
