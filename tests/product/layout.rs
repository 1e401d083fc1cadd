//! How the source is laid out: which way a ruleset's files depend, and where tests may stand.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// A file may import from its own folder, and from those before it here.
const LAYERS: [&str; 4] = ["data", "rules", "presentation", "tactics"];

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn rust_files(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() {
        entries(&path).flat_map(rust_files).collect()
    } else {
        path.extension().is_some_and(|it| it == "rs").then_some(path).into_iter().collect()
    }
}

type Module = Vec<String>;

/// The paths of one `use`, whose braces do not nest, from the crate's root.
fn paths(import: &str, from: &Module) -> Vec<Module> {
    let (stem, leaves) = import.split_once('{').unwrap_or(("", import));
    let path = |leaf: &str| {
        let mut path = from.clone();
        for step in format!("{stem}{}", leaf.trim()).split("::") {
            match step {
                "crate" => path.clear(),
                "super" => _ = path.pop(),
                "self" => {}
                name => path.push(name.to_owned()),
            }
        }
        path
    };
    leaves.trim_end_matches(['}', ',', ' ', '\n', '\r']).split(',').map(path).collect()
}

/// For each file of a ruleset's layers, the others that it imports.
fn imports(ruleset: &Path) -> BTreeMap<Module, BTreeSet<Module>> {
    let src = ruleset.join("src");
    let module = |file: &Path| -> Module {
        let steps = file.strip_prefix(&src).unwrap().with_extension("");
        steps.iter().map(|it| it.to_str().unwrap().to_owned()).filter(|it| it != "mod").collect()
    };
    let files: Vec<_> = LAYERS.iter().flat_map(|layer| rust_files(src.join(layer))).collect();
    let modules: Vec<Module> = files.iter().map(|file| module(file)).collect();
    let home = |path: Module| {
        modules.iter().filter(|it| path.starts_with(it)).max_by_key(|it| it.len()).cloned()
    };
    let imported = |(file, from): (&PathBuf, &Module)| {
        let text = fs::read_to_string(file).unwrap().replace("\npub use ", "\nuse ");
        let uses = text.split("\nuse ").skip(1).map(|it| it.split(';').next().unwrap());
        let homes = uses.flat_map(|it| paths(it, from)).filter_map(home);
        (from.clone(), homes.filter(|it| it != from).collect())
    };
    files.iter().zip(&modules).map(imported).collect()
}

#[test]
fn a_rulesets_files_depend_one_way() {
    for ruleset in entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/rulesets")) {
        let mut left = imports(&ruleset);
        assert!(left.values().any(|it| !it.is_empty()), "no imports were found in {ruleset:?}");
        let layer = |module: &Module| LAYERS.iter().position(|it| *it == module[0]);
        for (file, imported) in &left {
            let above: Vec<_> = imported.iter().filter(|it| layer(it) > layer(file)).collect();
            assert!(above.is_empty(), "in {ruleset:?}, {file:?} imports {above:?}");
        }
        while let Some(file) =
            left.keys().find(|it| left[*it].iter().all(|it| !left.contains_key(it)))
        {
            left.remove(&file.clone());
        }
        assert!(left.is_empty(), "in {ruleset:?}, some of these form a circle: {:?}", left.keys());
    }
}

/// A crate with `test = false` is compiled once less, and a test in its source would never run.
#[test]
fn no_test_stands_where_it_is_not_run() {
    let root = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    let crates = entries(&root.join("crates")).chain(entries(&root.join("crates/rulesets")));
    for folder in crates.chain([root]) {
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
        if manifest.contains("test = false") {
            for file in rust_files(folder.join("src")) {
                assert!(!fs::read_to_string(&file).unwrap().contains("#[test]"), "{file:?}");
            }
        }
    }
}
