//! Copying the saves out to one file, and putting such a file back.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::{FILE, LAYOUTS, LOCK, claim, layout, read_only};

/// Writes the saves as they are at one instant to a new file, even while a server is using them.
pub fn back_up(folder: &Path, to: &Path) -> Result<(), String> {
    if !folder.join(FILE).exists() {
        return Err(format!("there are no saves in {}", folder.display()));
    }
    if to.exists() {
        return Err(format!(
            "{} is there already, and a backup replaces nothing; give another name",
            to.display()
        ));
    }
    let saves = read_only(&folder.join(FILE)).map_err(|error| error.to_string())?;
    copy(&saves, to)
}

fn copy(from: &Connection, to: &Path) -> Result<(), String> {
    let failed =
        |error: &dyn ToString| format!("cannot write {}: {}", to.display(), error.to_string());
    let file = File::create_new(to).map_err(|error| failed(&error))?;
    // SQLite would read a relative name that begins with `file:` as a URI.
    let name = std::path::absolute(to).map_err(|error| failed(&error))?;
    let copied = from.execute("VACUUM INTO ?", [name.to_string_lossy()]).map_err(|it| failed(&it));
    let synced = copied.and_then(|_| file.sync_all().map_err(|error| failed(&error)));
    synced.inspect_err(|_| _ = fs::remove_file(to))
}

/// Makes a backup the saves of a folder that no server is using. Gives where the saves that were there
/// have been put, if there were any.
pub fn restore(folder: &Path, from: &Path) -> Result<Option<PathBuf>, String> {
    let backup = opened(from).map_err(|why| format!("cannot restore {}: {why}", from.display()))?;
    let _claim = claim(folder).map_err(|error| match error {
        super::OpenError::InUse(_) => format!("stop the server of {} first", folder.display()),
        other => other.to_string(),
    })?;
    let fresh = folder.join("restoring.sqlite");
    _ = fs::remove_file(&fresh);
    copy(&backup, &fresh)?;
    drop(backup);
    let swapped = set_aside(folder).and_then(|kept| {
        fs::rename(&fresh, folder.join(FILE))?;
        [FILE, LOCK].iter().try_for_each(|name| give_to_owner(folder, name))?;
        Ok(kept)
    });
    swapped.map_err(|error| format!("cannot write in {}: {error}", folder.display()))
}

fn opened(file: &Path) -> Result<Connection, String> {
    File::open(file).map_err(|error| error.to_string())?;
    let damaged =
        |why: String| format!("it is no backup of Undercroft's, or a damaged one ({why})");
    let looked_over = read_only(file).and_then(|backup| {
        backup.prepare("SELECT table_id, snapshot FROM moments")?;
        let verdict: String = backup.query_row("PRAGMA integrity_check(1)", [], |it| it.get(0))?;
        Ok((layout(&backup)?, verdict, backup))
    });
    match looked_over.map_err(|error| damaged(error.to_string()))? {
        (layout, ..) if layout > LAYOUTS.len() => Err("it is from a newer release".to_owned()),
        (_, verdict, _) if verdict != "ok" => Err(damaged(verdict)),
        (.., backup) => Ok(backup),
    }
}

/// They may be damaged, so they are only renamed, with the files that SQLite keeps beside them.
fn set_aside(folder: &Path) -> io::Result<Option<PathBuf>> {
    let mut names = (1..).map(|nth| format!("replaced-{nth}.sqlite"));
    let name = names.find(|name| !folder.join(name).exists()).unwrap_or_default();
    for ending in ["", "-wal", "-shm"] {
        let old = folder.join(format!("{FILE}{ending}"));
        if old.exists() {
            fs::rename(old, folder.join(format!("{name}{ending}")))?;
        }
    }
    Ok(Some(folder.join(name)).filter(|kept| kept.exists()))
}

/// When root restores a service's saves, the service must still be able to write them.
fn give_to_owner(folder: &Path, name: &str) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, chown};
        let (owner, file) = (folder.metadata()?, folder.join(name));
        if file.metadata()?.uid() == 0 {
            chown(file, Some(owner.uid()), Some(owner.gid()))?;
        }
    }
    Ok(())
}
