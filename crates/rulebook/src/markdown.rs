//! The rules as Markdown.

use std::fmt::{Result, Write};

use undercroft_engine::{Component, Outline, PrintedMap, StepForm, Terrain, Verdict};

use crate::Rulebook;

const OURS: &str = " *(ours)*";

/// A model's text with nothing in it that Markdown would take for markup.
fn plain(text: &str) -> String {
    let mut plain = String::new();
    for letter in text.split_whitespace().collect::<Vec<_>>().join(" ").chars() {
        let starts_a_block = plain.is_empty() && "-+=".contains(letter);
        if starts_a_block || "\\`*_[]<>#|~&!".contains(letter) {
            plain.push('\\');
        }
        plain.push(letter);
    }
    plain
}

fn mark(ours: bool) -> &'static str {
    if ours { OURS } else { "" }
}

impl Rulebook {
    pub fn markdown(&self) -> String {
        let mut page = String::new();
        // Writing to a string cannot fail.
        _ = self.write_play(&mut page).and_then(|()| self.write_box(&mut page));
        let key = format!("What is marked{OURS} is our ruling or our content. ");
        if page.matches(OURS).count() > 1 { page } else { page.replacen(&key, "", 1) }
    }

    fn write_play(&self, page: &mut String) -> Result {
        writeln!(
            page,
            "# {}\n\n{}\n\n{}, together.",
            plain(&self.name),
            plain(&self.summary),
            self.players
        )?;
        writeln!(
            page,
            "What is marked{OURS} is our ruling or our content. {}\n\n## Goal and end of the game\n",
            plain(&self.about)
        )?;
        let (of_game, of_scopes): (Vec<_>, Vec<_>) =
            self.endings.iter().partition(|it| it.within.is_none());
        for ending in of_game.into_iter().chain(of_scopes) {
            let result = if ending.result == Verdict::Win { "Win" } else { "Loss" };
            let within = ending
                .within
                .as_ref()
                .map(|it| format!(", which ends the {}", plain(&it.to_lowercase())));
            let line = format!(
                "{}{}. {}",
                plain(&ending.says),
                within.unwrap_or_default(),
                plain(&ending.about)
            );
            writeln!(page, "- **{result}**: {}{}", line.trim(), mark(ending.ours))?;
        }
        writeln!(page, "\n## How the game goes\n")?;
        write_steps(page, &self.told, 0)?;
        writeln!(page, "\n## How things work\n")?;
        for lesson in &self.lessons {
            writeln!(
                page,
                "- **{}.** {}{}",
                plain(&lesson.title),
                plain(&lesson.text),
                mark(lesson.ours)
            )?;
        }
        for number in &self.numbers {
            let (name, about) = (plain(&number.label.name), plain(&number.label.about));
            let line = format!("- **{name}: {}.** {about}", plain(&number.value));
            writeln!(page, "{}{}", line.trim_end(), mark(number.label.ours))?;
        }
        if !self.presets.is_empty() {
            writeln!(page, "\n## Easier and harder\n")?;
        }
        for preset in &self.presets {
            let line = format!("- **{}.** {}", plain(&preset.name), plain(&preset.about));
            writeln!(page, "{}", line.trim_end())?;
        }
        if !self.examples.is_empty() {
            writeln!(page, "\n## Worked examples")?;
        }
        for example in &self.examples {
            writeln!(
                page,
                "\n### Example: {}\n\n{}\n",
                plain(&example.label.name),
                plain(&example.label.about)
            )?;
            for told in &example.moves {
                let line =
                    format!("1. **{}.** {}", plain(&told.choice), plain(&told.events.join(" ")));
                writeln!(page, "{}", line.trim_end())?;
            }
            match example.failures.is_empty() {
                true => writeln!(page, "\nResult: {}.", plain(&example.results.join("; ")))?,
                false => writeln!(
                    page,
                    "\nThis no longer holds: {}.",
                    plain(&example.failures.join("; "))
                )?,
            }
        }
        Ok(())
    }

    fn write_box(&self, page: &mut String) -> Result {
        writeln!(page, "\n## On the table\n\n{} zones and piles.\n", self.zones.len())?;
        for zone in &self.zones {
            let (name, traits) = (plain(&zone.label.name), plain(&zone.traits.join(" · ")));
            let line = format!("- **{name}**: {traits}. {}", plain(&zone.label.about));
            writeln!(page, "{}{}", line.trim_end(), mark(zone.label.ours))?;
        }
        writeln!(page, "\n## Cards and components")?;
        for group in &self.groups {
            let count: usize = group.items.iter().map(|item| item.count).sum();
            writeln!(page, "\n### {} ({count})\n", plain(&group.name))?;
            let is_bare = |it: &Component| {
                it.subtitle == group.name
                    && it.lines.is_empty()
                    && it.about.is_empty()
                    && it.flavour.is_none()
                    && !it.ours
            };
            for run in group.items.chunk_by(|one, next| is_bare(one) && is_bare(next)) {
                if let [item] = run {
                    write_component(page, item)?;
                } else {
                    let names: Vec<String> =
                        run.iter().map(|it| plain(&it.name) + &copies(it)).collect();
                    writeln!(page, "- {}.", names.join(", "))?;
                }
            }
        }
        Ok(())
    }
}

fn write_steps(page: &mut String, steps: &[Outline], depth: usize) -> Result {
    let indent = "  ".repeat(depth);
    for step in steps {
        let sign = match step.form {
            StepForm::Repeat | StepForm::Each => " ↻",
            StepForm::Decision => " (you decide)",
            _ => "",
        };
        let line =
            format!("{indent}- **{}**{sign}. {}", plain(&step.title), plain(&step.text.join(" ")));
        writeln!(page, "{}{}", line.trim_end(), mark(step.ours))?;
        for decision in &step.decisions {
            writeln!(page, "{indent}  - **{}** (you decide).", plain(decision))?;
        }
        write_steps(page, &step.steps, depth + 1)?;
        for (title, steps) in [("Otherwise", &step.otherwise), ("Afterwards", &step.closing)] {
            if !steps.is_empty() {
                writeln!(page, "{indent}- **{title}**:")?;
                write_steps(page, steps, depth + 1)?;
            }
        }
    }
    Ok(())
}

fn copies(item: &Component) -> String {
    if item.count > 1 { format!(" ×{}", item.count) } else { String::new() }
}

fn write_component(page: &mut String, item: &Component) -> Result {
    let count = copies(item);
    let subtitle = if item.subtitle.is_empty() {
        String::new()
    } else {
        format!(" ({})", plain(&item.subtitle))
    };
    let text = plain(&format!("{} {}", item.lines.join(" "), item.about));
    let flavour = item.flavour.as_ref().map(|it| format!(" *{}*", plain(it))).unwrap_or_default();
    let line =
        format!("- **{}**{count}{subtitle}. {}{flavour}", plain(&item.name), text.trim_end());
    writeln!(page, "{}{}", line.trim_end(), mark(item.ours))?;
    for words in item.by_party_in_words() {
        writeln!(page, "  - {}", plain(&words))?;
    }
    if !item.faces.is_empty() {
        let mut last = 0;
        let faces = item.faces.chunk_by(|one, other| one.text == other.text).map(|alike| {
            let first = last + 1;
            last = first + alike.len() - 1;
            let rolls = if last > first { format!("{first}–{last}") } else { last.to_string() };
            format!("{rolls}: {}", plain(&alike[0].text))
        });
        writeln!(page, "  - Dice ×{}. {}", item.dice, faces.collect::<Vec<_>>().join(" · "))?;
    }
    item.map.iter().try_for_each(|map| write_map(page, map))
}

fn write_map(page: &mut String, map: &PrintedMap) -> Result {
    let mut kinds: Vec<&str> = Vec::new();
    for cell in
        map.cells.iter().filter(|cell| cell.emblem.is_some() || cell.terrain == Terrain::Wall)
    {
        if !kinds.contains(&&*cell.text) {
            kinds.push(&cell.text);
        }
    }
    for kind in kinds {
        let cells =
            map.cells.iter().filter(|cell| cell.text == kind).map(|cell| cell.name.as_str());
        writeln!(page, "  - {}: {}", plain(kind), cells.collect::<Vec<_>>().join(", "))?;
    }
    Ok(())
}
