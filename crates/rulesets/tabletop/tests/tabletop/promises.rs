//! What a preview says is what then happens.

use serde_json::{Value, json};
use undercroft_harness::random_positions;

use crate::{FIREWORKS, MIRELIGHT, PEAL, load};

#[test]
fn counters_change_as_previewed_and_an_option_leads_where_it_said() {
    for model in [FIREWORKS, MIRELIGHT, PEAL] {
        let (game, mut followed) = (load(model, ""), 0);
        let is_dull = |id: &str| ["choose:falter", "choose:rest"].contains(&id);
        for mut position in random_positions(&game, is_dull).take(150) {
            let (outlook, before) = (position.outlook(), position.view());
            for (id, preview) in outlook["picks"].as_object().unwrap() {
                let mut after = position.fork();
                after.choose(id);
                let Some(next) = preview["next"].as_array() else { continue };
                let offered = after.outlook()["picks"]
                    .as_object()
                    .unwrap()
                    .keys()
                    .cloned()
                    .collect::<Vec<_>>();
                let mut promised: Vec<&str> =
                    next.iter().map(|it| it["id"].as_str().unwrap()).collect();
                promised.sort_unstable();
                assert_eq!(offered, promised, "after {id}");
                for (nth, counter) in game.program().counters.iter().enumerate() {
                    let amount = |view: &Value| view["counters"][nth]["amount"].as_i64().unwrap();
                    let told = preview["numbers"]
                        .as_array()
                        .unwrap()
                        .iter()
                        .find(|it| it["name"] == counter.label.name);
                    assert_eq!(
                        told.map_or(json!(0), |it| it["most"].clone()),
                        amount(&after.view()) - amount(&before)
                    );
                }
                followed += 1;
            }
        }
        assert!(followed > 50);
    }
}

#[test]
fn a_loss_by_a_card_that_its_player_cannot_see_comes_as_often_as_was_said() {
    let game = load(FIREWORKS, "counters: { lives: { start: 1 } }");
    let (mut said, mut came, mut variance) = (0.0, 0.0, 0.0);
    for mut position in random_positions(&game, |id| id == "choose:play").take(400) {
        let Some(play) = position.any(|id| id == "choose:play") else { continue };
        position.choose(&play);
        let card = position.any(|_| true).unwrap();
        let chance = position.outlook()["picks"][&card]["loses"].as_f64().unwrap();
        let is_lost = position.choose(&card).iter().any(|it| it["ending"] == "burnt");
        (said, came) = (said + chance, came + f64::from(is_lost));
        variance += chance * (1.0 - chance);
    }
    assert!(
        came > 50.0 && (said - came).abs() < 3.5 * variance.sqrt(),
        "{said} was said, and {came} came"
    );
}
