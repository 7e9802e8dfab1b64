//! What the HTML pages share: each is one file, with no scripts and nothing to fetch.

use std::collections::{BTreeMap, BTreeSet};

use samebits_decoder::Stage;
use samebits_dump::{Cell, Drift, Spread};
use serde::Serialize;
use serde_json::{Value, json};

use super::{Conclusion, inert};
use crate::Error;

/// The extension `html` turns on escaping for every value.
const TEMPLATES: [(&str, &str); 6] = [
    ("bug_report.md", include_str!("bug_report.md")),
    ("bug_report.py.txt", include_str!("bug_report.py.txt")),
    ("page.html", include_str!("page.html")),
    ("maps.html", include_str!("maps.html")),
    ("report.html", include_str!("report.html")),
    ("dump.html", include_str!("dump.html")),
];
/// More positions than this share rows.
const ROWS: usize = 32;
/// A single row of any other map only repeats this one.
const BY_LAYER: &str = "By layer";

/// How an entry is coloured.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Tone {
    Holds,
    Rounding,
    Fails,
}

/// One thing that was found in a dump.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct Entry {
    pub class: Tone,
    pub label: String,
    pub headline: String,
    pub details: Vec<String>,
}

impl Entry {
    /// The figures for logits that differ.
    pub fn of_logits(drift: &Drift) -> Entry {
        let headline = match drift.changes_a_token() {
            true => "the likeliest token changes",
            false => "the likeliest tokens stay the same",
        };
        let (label, details) = ("Logits:".into(), drift.lines().into());
        Entry { class: Tone::Rounding, label, headline: headline.into(), details }
    }
}

/// The page of `samebits diff` or `samebits diagnose`.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct DumpPage {
    pub title: String,
    #[serde(flatten)]
    pub conclusion: Conclusion,
    pub summary: String,
    pub entries: Vec<Entry>,
    /// What a cell of the maps means. A page without it has no maps.
    pub legend: &'static str,
}

impl DumpPage {
    /// What `--json` prints: the keys of `found`, and those of the conclusion.
    pub fn json<'a>(&'a self, found: &'a impl Serialize) -> impl Serialize {
        #[derive(Serialize)]
        struct Both<'a, T> {
            #[serde(flatten)]
            conclusion: &'a Conclusion,
            #[serde(flatten)]
            found: &'a T,
        }
        Both { conclusion: &self.conclusion, found }
    }

    /// The page, with maps of `spread`.
    pub fn to_html(&self, spread: &Spread) -> Result<String, Error> {
        let mut context = json!(self);
        context["maps"] = json!([{"views": views(spread)}]);
        render("dump.html", context)
    }
}

pub fn render(name: &str, mut context: Value) -> Result<String, Error> {
    make_inert(&mut context);
    let mut templates = minijinja::Environment::new();
    let added = TEMPLATES.iter().try_for_each(|(name, text)| templates.add_template(name, text));
    let rendered = added.and_then(|()| templates.get_template(name)?.render(context));
    rendered.map_err(|error| Error::invalid(name, error))
}

fn make_inert(value: &mut Value) {
    match value {
        Value::String(text) => *text = inert(text),
        Value::Array(items) => items.iter_mut().for_each(make_inert),
        Value::Object(items) => items.values_mut().for_each(make_inert),
        _ => {}
    }
}

/// A heat map of the stages by layer, one by head and one by position.
pub fn views(spread: &Spread) -> Value {
    let layer = |layer: Option<usize>| layer.map_or("outside".into(), |layer| format!("L{layer}"));
    let last = spread.by_position().map(|(position, ..)| position).max().unwrap_or(0);
    let per_row = last / ROWS + 1;
    let positions =
        spread.by_position().map(|(at, stage, cell)| (at / per_row * per_row, stage, cell));
    let position = |first: usize| match (first + per_row - 1).min(last) {
        end if end > first => format!("p{first} to {end}"),
        _ => format!("p{first}"),
    };
    let views = [
        view(BY_LAYER, spread.stages(), layer),
        view("By head (KV head, for k and v)", spread.by_head(), |head| format!("head {head}")),
        view("By position", positions, position),
    ];
    views.into_iter().flatten().collect()
}

fn view<Row: Ord + Copy>(
    title: &str,
    cells: impl Iterator<Item = (Row, Stage, Cell)>,
    label: impl Fn(Row) -> String,
) -> Option<Value> {
    let mut rows = BTreeMap::<Row, BTreeMap<Stage, Cell>>::new();
    cells.for_each(|(row, stage, cell)| {
        rows.entry(row).or_default().entry(stage).or_default().merge(cell)
    });
    let stages: BTreeSet<Stage> = rows.values().flat_map(|row| row.keys().copied()).collect();
    let shown = |cell: &Cell| {
        // From f32's own rounding, 1e-8 and below, up to an error as large as the value.
        let heat = match cell.differing {
            0 => 0.0,
            _ => (cell.worst_error.log10() + 9.0).clamp(1.0, 9.0).round(),
        };
        json!({"heat": heat as u8, "error": format!("{:.1e}", cell.worst_error), "cell": cell})
    };
    let row = |(&row, cells): (&Row, &BTreeMap<Stage, Cell>)| {
        let cells = stages.iter().map(|stage| cells.get(stage).map(shown));
        json!({"label": label(row), "cells": cells.collect::<Value>()})
    };
    let names: Value = stages.iter().map(|stage| stage.name()).collect();
    // One cell shows no pattern.
    (rows.len() * stages.len() > 1 && rows.len() > usize::from(title != BY_LAYER)).then(|| json!({"title": title, "stages": names, "rows": rows.iter().map(row).collect::<Value>()}))
}
