//! The lab's intervals, on a model whose true win rate is known.

use serde_json::Value;
use undercroft_game::{BotKind, Document, Model, Settings};
use undercroft_lab::{NotedGame, PartySizes, RunPlan, Study, StudyQuestion, StudyRequest, Workers};

const SEEDS: u64 = 600;

#[test]
fn about_95_intervals_in_100_hold_the_truth() {
    let (families, court) =
        ([undercroft_court::FAMILY], include_str!("../../games/black-court/game.yaml"));
    let text = format!("extends: black-court\n{}", crate::lab::ONE_ROLL);
    let model =
        Model::read(&Document::new("game.yaml", &text), &[Document::new("black-court", court)])
            .unwrap();
    // The second version also wins where the first loses, and loses where it wins.
    let other = ["court_fallen.win=luck>10", "party_fallen.lose=luck<=10"];
    let games = [&[][..], &other].map(|changes| {
        let set = changes.iter().map(|it| format!("steps.round.endings.{it}")).collect();
        let model = model.clone().with(&Settings { preset: None, set });
        NotedGame {
            game: undercroft_game::load(&families, model, None).unwrap(),
            notes: Vec::new(),
            called: None,
        }
    });
    let holds = |interval: &Value, truth| {
        (interval[0].as_f64()..=interval[1].as_f64()).contains(&Some(truth))
    };
    let (mut rates, mut differences) = (0, 0);
    for seed in 0..SEEDS {
        let plan =
            RunPlan { games: 100, seed, players: PartySizes::Exactly(1), bot: BotKind::Random };
        let question = StudyQuestion::Compare { other_bot: BotKind::Random };
        let request = StudyRequest {
            question,
            plan,
            shard: None,
            games: games.to_vec(),
            bot_options: Default::default(),
        };
        let study = Study::new(request, &families).unwrap();
        let workers = Workers { threads: 1, in_background: false, stop: &Default::default() };
        let found = study.run(workers, &mut |_| ()).unwrap().to_json();
        rates += u64::from(holds(&found["a"]["ci95"], 0.35));
        differences += u64::from(holds(&found["ci95"], 0.15));
    }
    // Three standard errors either side of 570.
    assert!(
        [rates, differences].iter().all(|held| (554..=586).contains(held)),
        "{rates}, {differences}"
    );
}
