//! `--shard` and `undercroft merge`, by hand, under GNU parallel and from the Slurm script.

use std::process::Command;

use serde_json::Value;

use crate::lab::ONE_ROLL;
use crate::program::Desk;

const PROGRAM: &str = env!("CARGO_BIN_EXE_undercroft");

fn untimed(mut value: Value) -> Value {
    if let Some(keys) = value.as_object_mut() {
        keys.shift_remove("timing");
        keys.values_mut().for_each(|inner| *inner = untimed(inner.take()));
    }
    value
}

fn write_shard(desk: &Desk, name: &str, options: &str) {
    desk.write(name, &desk.run(&format!("{options} --json")).out);
}

#[test]
fn merged_shards_equal_the_whole_run() {
    let desk = Desk::with_changes(ONE_ROLL);
    for run in [
        "sim gates-of-lethe --players all --games 301",
        "sim black-court --games 2",
        "compare ashmoor-delve --set vigour=3 --games 14",
        "sweep . --vary faces=2..18:4 --vary sides=10..20:10 --target 40% --games 100",
        "worth black-court --games 10",
    ] {
        for shard in 1..=3 {
            write_shard(
                &desk,
                &format!("{shard}.json"),
                &format!("{run} --shard {shard}/3 --threads {shard}"),
            );
        }
        let merged = desk.run("merge 3.json 1.json 2.json --json").json();
        assert_eq!(untimed(merged), untimed(desk.run(&format!("{run} --json")).json()), "{run}");
    }
    assert_eq!(
        desk.run("merge 1.json 2.json 3.json").out,
        desk.run("worth black-court --games 10").out
    );
}

#[test]
fn merge_refuses_and_names_a_shard_that_does_not_belong() {
    let desk = Desk::new();
    let run = "sim black-court --games 30";
    for shard in 1..=3 {
        write_shard(&desk, &format!("{shard}.json"), &format!("{run} --shard {shard}/3"));
    }
    desk.run("merge 1.json 3.json").failed(1, "shard 2/3 is missing");
    desk.run("merge 2.json").failed(1, "shards 1/3, 3/3 are missing");
    desk.run("merge 1.json 2.json 3.json ./2.json")
        .failed(1, "shard 2/3 is repeated: in 2.json and in ./2.json");
    desk.run("merge 1.json 2.json 4.json").failed(1, "cannot read 4.json");

    let refused = |cause: &str| {
        desk.run("merge 1.json 2.json odd.json").failed(1, &format!("odd.json {cause}"))
    };
    for (options, cause) in [
        ("--shard 3/3 --set rook_hp=31", "has another model than 1.json"),
        ("--shard 3/3 --bot greedy", "has another bot than 1.json: greedy, not random"),
        ("--shard 3/3 --seed 2", "has another seed than 1.json: 2, not 1"),
        ("--shard 3/3 --players 2", "has another number of players"),
        ("--shard 3/3 --bare", "has another question"),
        ("--shard 3/4", "has another number of shards"),
        ("--threads 1", "is not a shard"),
    ] {
        write_shard(&desk, "odd.json", &format!("{run} {options}"));
        refused(cause);
    }
    let third = desk.read("3.json");
    for (text, cause) in [
        (&third[..third.len() - 40], "is cut off"),
        (&third.replace("\"games\": 10", "\"games\": 9"), "is damaged"),
        ("", "is empty"),
        ("Report: Black Court", "is not the --json output"),
    ] {
        desk.write("odd.json", text);
        refused(cause);
    }
    let windows = format!("\u{feff}{}", third.replace('\n', "\r\n"));
    let windows: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(desk.feed("merge 1.json 2.json - --json", &windows).json()["games"], 30);
}

/// The findings that `script` prints must be those of `$RUN` played whole.
#[cfg(unix)]
fn gives_the_whole_run(script: &str) {
    let (desk, run) = (Desk::new(), "compare black-court --set rook_hp=50 --games 40 --practice 4");
    let whole = untimed(desk.run(&format!("{run} --json")).json());
    let output = Command::new("bash")
        .args(["-eo", "pipefail", "-c", script])
        .current_dir(desk.0.path())
        .envs([("UNDERCROFT", PROGRAM), ("RUN", run), ("PROJECT", env!("CARGO_MANIFEST_DIR"))])
        .env("HOME", desk.0.path())
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_eq!(untimed(serde_json::from_slice(&output.stdout).unwrap()), whole);
}

#[cfg(unix)]
#[test]
#[ignore = "it needs GNU parallel, and `scripts/check-release` runs it"]
fn gnu_parallel_gives_the_whole_run() {
    gives_the_whole_run(
        r#"parallel -q "$UNDERCROFT" $RUN --json --shard {}/4 ::: $(seq 4) |
            "$UNDERCROFT" merge - --json"#,
    );
}

#[cfg(unix)]
#[test]
fn the_slurm_script_gives_the_whole_run() {
    gives_the_whole_run(
        r#"for k in 1 2 3; do
            SLURM_ARRAY_TASK_ID=$k SLURM_ARRAY_TASK_COUNT=3 "$PROJECT/scripts/slurm-array" shards $RUN
        done
        "$UNDERCROFT" merge shards/* --json"#,
    );
}

/// The fixture is never written again. Its bots had weights fitted by hand, and did not practise.
#[test]
fn a_report_of_format_1_gives_the_findings_that_it_gave() {
    let desk = Desk::new();
    desk.write("old.json", include_str!("saves/report-format-1.json"));
    let found = desk.run("merge old.json --json").json();
    assert_eq!([&found["pairs"]["only_a"], &found["pairs"]["only_b"]], [3, 5]);
    assert_eq!(found["ci95"], serde_json::json!([-0.09816797412928381, 0.1972875498225981]));
    assert!(desk.run("merge old.json").out.contains("Only Black Court (rook_hp=60) won"));
}
