//! Builds the web client, and lists it and the games for embedding.
//!
//! The client is built in a copy under `OUT_DIR`, since a build must not write into its sources.
//! `UNDERCROFT_CLIENT` names the `dist` folder of one that is built already, for cargo's commands
//! and profiles to share.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The parts of `web/` that the build reads.
const SOURCES: [&str; 7] = [
    ".npmrc",
    "emblems.ts",
    "index.html",
    "package-lock.json",
    "package.json",
    "src",
    "vite.config.ts",
];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> ExitCode {
    if let Err(error) = build() {
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
    ExitCode::SUCCESS
}

fn build() -> Result<()> {
    let (root, out) =
        (PathBuf::from(env::var("CARGO_MANIFEST_DIR")?), PathBuf::from(env::var("OUT_DIR")?));
    println!("cargo::rerun-if-changed=games");
    let games = sorted_entries(&root.join("games"))?.into_iter().filter(|path| path.is_dir());
    let games = games.map(|folder| (name_of(&folder), folder.join("game.yaml")));
    fs::write(out.join("games.rs"), embedding("include_str", games)?)?;

    println!("cargo::rerun-if-env-changed=UNDERCROFT_CLIENT");
    let client = match env::var_os("UNDERCROFT_CLIENT") {
        Some(folder) => built_client(root.join(folder))?,
        None => build_client(&root.join("web"), &out.join("web"))?,
    };
    println!("cargo::rustc-env=CLIENT_DIR={}", client.display());
    let assets = sorted_entries(&client.join("assets"))?.into_iter();
    let files = assets.map(|path| (format!("assets/{}", name_of(&path)), path));
    let files = files.chain([("index.html".to_owned(), client.join("index.html"))]);
    Ok(fs::write(out.join("client.rs"), embedding("include_bytes", files)?)?)
}

fn built_client(folder: PathBuf) -> Result<PathBuf> {
    println!("cargo::rerun-if-changed={}", folder.display());
    if !folder.join("index.html").exists() {
        let folder = folder.display();
        return Err(format!("UNDERCROFT_CLIENT is {folder}, where no client is built.").into());
    }
    Ok(folder)
}

/// Gives the `dist` folder. This script also runs when only a game has changed, and then the last
/// build stands.
fn build_client(sources: &Path, web: &Path) -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    for name in SOURCES {
        println!("cargo::rerun-if-changed=web/{name}");
        hash(&sources.join(name), &mut hasher)?;
    }
    // Vite empties `dist` before it writes, so a half-built client has no stamp.
    let (dist, digest) = (web.join("dist"), hasher.finish().to_string());
    let stamp = dist.join("sources.hash");
    if fs::read_to_string(&stamp).ok().as_ref() != Some(&digest) {
        run_vite(sources, web)?;
        fs::write(stamp, digest)?;
    }
    Ok(dist)
}

fn run_vite(sources: &Path, web: &Path) -> Result<()> {
    check_node()?;
    if web.join("src").exists() {
        fs::remove_dir_all(web.join("src"))?;
    }
    fs::create_dir_all(web)?;
    for name in SOURCES {
        copy(&sources.join(name), &web.join(name))?;
    }
    let (lock, installed) =
        (fs::read(web.join("package-lock.json"))?, web.join("node_modules/.lock"));
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        npm(web, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"])?;
        fs::write(installed, lock)?;
    }
    npm(web, &["run", "build"])
}

fn check_node() -> Result<()> {
    let output = Command::new("node").arg("--version").output();
    let version =
        output.map(|it| String::from_utf8_lossy(&it.stdout).into_owned()).unwrap_or_default();
    let numbers: Vec<u32> =
        version.trim_matches(['v', '\r', '\n']).split('.').flat_map(str::parse).collect();
    let has_npm = Command::new(NPM).arg("--version").output().is_ok();
    match numbers[..] {
        [20, 19..=u32::MAX, _] | [22, 12..=u32::MAX, _] | [24..=u32::MAX, _, _] if has_npm => {
            Ok(())
        }
        _ => Err("Building Undercroft needs Node.js (20.19, 22.12, or 24 and later) with npm on \
                  the PATH, to build its web client."
            .into()),
    }
}

fn npm(folder: &Path, args: &[&str]) -> Result<()> {
    let output = Command::new(NPM).args(args).current_dir(folder).output()?;
    if output.status.success() {
        return Ok(());
    }
    let said = [output.stdout, output.stderr].concat();
    Err(format!("`npm {}` failed:\n{}", args.join(" "), String::from_utf8_lossy(&said)).into())
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    if !from.is_dir() {
        return Ok(fs::copy(from, to).map(drop)?);
    }
    fs::create_dir_all(to)?;
    sorted_entries(from)?.iter().try_for_each(|entry| copy(entry, &to.join(name_of(entry))))
}

fn hash(path: &Path, hasher: &mut DefaultHasher) -> Result<()> {
    path.hash(hasher);
    if !path.is_dir() {
        fs::read(path)?.hash(hasher);
        return Ok(());
    }
    sorted_entries(path)?.iter().try_for_each(|entry| hash(entry, hasher))
}

fn sorted_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Rust source for a slice of names and the contents of files.
fn embedding(include: &str, files: impl Iterator<Item = (String, PathBuf)>) -> Result<String> {
    let mut source = "&[\n".to_owned();
    for (name, path) in files {
        writeln!(source, "({name:?}, {include}!({:?})),", path.display().to_string())?;
    }
    Ok(source + "]")
}
