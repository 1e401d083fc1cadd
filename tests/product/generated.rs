//! Files that are written from the code. `UPDATE_EXPECT=1 cargo test` writes them again.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use expect_test::expect_file;
use ts_rs::{Config, TS, TypeVisitor};
use undercroft_court::Court;
use undercroft_delve::Delve;
use undercroft_engine::{
    Arg, ChangeStats, EngineEvent, Narration, PickPreview, PickView, Ruleset, Term, Type, View,
    Vocabulary,
};
use undercroft_lethe::Lethe;
use undercroft_server::wire;
use undercroft_tabletop::Tabletop;

/// The TypeScript declarations of some types, and of all that they use.
#[derive(Clone, Default)]
struct Declarations(BTreeMap<String, String>, HashSet<TypeId>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.1.insert(TypeId::of::<T>()) {
            return;
        }
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some() {
            let declaration =
                format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
            self.0.insert(T::ident(&config), declaration);
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

const NOTICE: &str =
    "// Generated from the Rust types by `UPDATE_EXPECT=1 cargo test`. Do not edit.\n\n";

fn shared_types() -> Declarations {
    let mut types = Declarations::default();
    types.visit::<(wire::GameEntry, wire::NewTable, wire::TableEntry, wire::Table, wire::Choose)>();
    types.visit::<(
        wire::Undo,
        wire::LendSeat,
        wire::SetPause,
        wire::LogPage,
        wire::Advance,
        wire::Moment,
        wire::Failure,
    )>();
    types.visit::<(wire::CopyEntry, wire::NewCopy, wire::Draft, wire::Revise)>();
    types.visit::<(wire::EditRequest, undercroft_workshop::Plan, undercroft_workshop::Sheet)>();
    types.visit::<(undercroft_game::Words, undercroft_lab::Dial)>();
    types.visit::<(wire::NewReport, wire::ReportList, wire::ReportView, wire::GamePair)>();
    types
        .visit::<(wire::SeatBots, wire::BotTurn, undercroft_game::Hint, undercroft_game::Review)>();
    types
        .visit::<(wire::Update, wire::Fork, wire::Door, wire::SetDoor, wire::TextBody, wire::Link)>(
        );
    types.visit::<(wire::Invitation, wire::Join, wire::JoinReply, wire::ServerMessage, wire::ClientMessage)>();
    types.visit::<(View<()>, EngineEvent, Narration, ChangeStats, PickView, PickPreview)>();
    types
}

fn family_types<R>() -> String
where
    R: Ruleset<ActionView: TS, EventView: TS, Catalog: TS, View: TS, Outlook: TS>,
{
    let mut types = Declarations::default();
    types.visit::<(R::ActionView, R::EventView, R::Catalog, R::View, R::Outlook)>();
    let shared = shared_types().0;
    let (imported, own): (BTreeMap<_, _>, BTreeMap<_, _>) =
        types.0.into_iter().partition(|(name, declaration)| shared.get(name) == Some(declaration));
    let own = own.into_values().collect::<Vec<_>>().join("\n");
    let is_used =
        |name: &String| own.split(|it: char| !it.is_alphanumeric()).any(|word| word == name);
    let imported: Vec<String> = imported.into_keys().filter(is_used).collect();
    format!("{NOTICE}import type {{ {} }} from \"../api/wire\";\n\n{own}", imported.join(", "))
}

#[test]
fn the_clients_types_are_those_of_the_server() {
    let shared: Vec<String> = shared_types().0.into_values().collect();
    expect_file!["../../web/src/api/wire.ts"].assert_eq(&(NOTICE.to_owned() + &shared.join("\n")));
    expect_file!["../../web/src/court/wire.ts"].assert_eq(&family_types::<Court>());
    expect_file!["../../web/src/delve/wire.ts"].assert_eq(&family_types::<Delve>());
    expect_file!["../../web/src/lethe/wire.ts"].assert_eq(&family_types::<Lethe>());
    expect_file!["../../web/src/tabletop/wire.ts"].assert_eq(&family_types::<Tabletop>());
}

fn signature(term: &Term) -> String {
    let arg = |arg: &Arg| match arg.default {
        None => format!("`{}`", arg.name),
        Some("") => format!("`{}` (optional)", arg.name),
        Some(default) => format!("`{}` = `{default}`", arg.name),
    };
    term.args.iter().map(arg).collect::<Vec<_>>().join(", ")
}

fn reference<R: Ruleset>() -> String {
    let words = Vocabulary::<R>::of_ruleset();
    let (title, glossary) = (format!("The words of the `{}` ruleset", R::NAME), words.glossary());
    let mut page = format!(
        "# {title}\n\nWritten from the declarations in the code. The engine's own words come first in each table. \
         [The model reference](models.md) says how they are used.\n"
    );
    let ends = |term: &Term| if term.may_end { "yes" } else { "" };
    for (heading, terms) in [("Verbs", &glossary.verbs), ("Questions", &glossary.questions)]
        .into_iter()
        .filter(|it| !it.1.is_empty())
    {
        writeln!(page, "\n## {heading}\n\n| Name | Arguments | Meaning | Endings checked after |\n|---|---|---|---|").unwrap();
        for term in terms {
            writeln!(
                page,
                "| `{}` | {} | {} | {} |",
                term.name,
                signature(term),
                term.about,
                ends(term)
            )
            .unwrap();
        }
    }
    page += "\n## Facts\n\n| Name | Arguments | Is | Meaning |\n|---|---|---|---|\n";
    for (term, gives) in &glossary.facts {
        let gives = match *gives {
            Type::Truth => "condition",
            Type::Words(_) => "place",
            _ => "number",
        };
        writeln!(page, "| `{}` | {} | {gives} | {} |", term.name, signature(term), term.about)
            .unwrap();
    }
    page += "\n## Groups, for `each` and as collections\n\n| Name | Meaning |\n|---|---|\n";
    for term in glossary.groups.iter().chain(glossary.listings.iter().map(|it| &it.term)) {
        writeln!(page, "| `{}` | {} |", term.name, term.about).unwrap();
    }
    page += "\n## Hooks for `when`\n\n| Name | Meaning | Also for `before` |\n|---|---|---|\n";
    for term in &glossary.hooks {
        let before = if term.has_before { "yes" } else { "" };
        writeln!(page, "| `{}` | {} | {before} |", term.name, term.about).unwrap();
    }
    page
}

#[test]
fn the_reference_lists_what_the_ruleset_declares() {
    expect_file!["../../docs/court-words.md"].assert_eq(&reference::<Court>());
    expect_file!["../../docs/delve-words.md"].assert_eq(&reference::<Delve>());
    expect_file!["../../docs/lethe-words.md"].assert_eq(&reference::<Lethe>());
    expect_file!["../../docs/tabletop-words.md"].assert_eq(&reference::<Tabletop>());
}
