//! Choosing cases.

use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use samebits_files::did_you_mean;
use wildmatch::WildMatch;

use crate::{Case, Error, Suite};

/// Why a case was not run, by choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LeftOut {
    FilteredOut,
    OptIn,
    NeedsDownload,
    OtherShard,
    NeedsExactBits,
}

/// One of several equal parts of the cases, written `1/4` to `4/4`.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl Shard {
    /// Whether it has the item with this number, from 0.
    #[doc(hidden)]
    pub fn has(self, number: usize) -> bool {
        number % self.count == self.index - 1
    }
}

impl std::fmt::Display for Shard {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Shard, Error> {
        let numbers = text.split_once('/').and_then(|(i, n)| i.parse().ok().zip(n.parse().ok()));
        match numbers {
            Some((index, count)) if (1..=count).contains(&index) => Ok(Shard { index, count }),
            _ => Err(Error::Selection("write it as i/n, with i from 1 to n".into())),
        }
    }
}

/// A case is selected if it passes every test here. An empty list is no test.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Selection {
    /// A whole name, part of one, or a pattern with `*` and `?`. One that matches nothing but
    /// opt-in cases opts in to them.
    pub filters: Vec<String>,
    /// First parts of names.
    pub tiers: Vec<String>,
    /// Clauses or chapters, such as `9.3` or `9`.
    pub clauses: Vec<String>,
    /// Leave out what needs a download.
    pub offline: bool,
    /// Include the opt-in cases.
    pub opt_in: bool,
    /// Take only this part.
    pub shard: Option<Shard>,
}

/// A filter, a tier or a clause, with whether it matches each case.
type Hits<'a> = (&'a str, Vec<bool>);

impl Selection {
    /// The selected cases.
    pub fn cases(&self, suite: &Suite) -> Result<Vec<Case>, Error> {
        let cases = suite.cases();
        let left_out = self.left_out(suite, &cases)?;
        Ok(cases
            .into_iter()
            .zip(left_out)
            .filter_map(|(case, why)| why.is_none().then_some(case))
            .collect())
    }

    /// What the filters, the tiers and the clauses match.
    fn hits<'a>(&'a self, cases: &[&Case]) -> [Vec<Hits<'a>>; 3] {
        let each = |wanted: &'a [String], matches: &dyn Fn(&str, &Case) -> bool| {
            let hits = |wanted: &'a String| {
                (&**wanted, cases.iter().map(|it| matches(wanted, it)).collect())
            };
            wanted.iter().map(hits).collect()
        };
        let is_whole = |filter: &&String| cases.iter().any(|case| case.name == **filter);
        let whole: Vec<&String> = self.filters.iter().filter(is_whole).collect();
        [
            each(&self.filters, &|filter, case| match filter.contains(['*', '?']) {
                true => WildMatch::new(filter).matches(&case.name),
                false if whole.iter().any(|name| *name == filter) => case.name == filter,
                false => case.name.contains(filter),
            }),
            each(&self.tiers, &|tier, case| case.tier == tier),
            each(&self.clauses, &|wanted, case| {
                let chapter = format!("{}.", wanted.trim_start_matches('§'));
                case.clauses.iter().any(|id| format!("{id}.").starts_with(&chapter))
            }),
        ]
    }

    /// Each thing that the user has named, with whether each case belongs to it.
    pub(crate) fn names(&self, cases: &[&Case]) -> impl Iterator<Item = Hits<'_>> {
        self.hits(cases).into_iter().flatten()
    }

    /// What a case of this name needs, if the suite's plan could not have it.
    fn unplanned(&self, suite: &Suite, wanted: &str) -> Option<String> {
        suite.unplanned.iter().find_map(|(vector, lack)| {
            let cases = suite.cases_of(vector);
            let is_hit = |(name, hits): Hits| name == wanted && hits.contains(&true);
            let is_named = self.names(&Vec::from_iter(&cases)).any(is_hit);
            is_named.then(|| format!("{} needs {lack}", vector.name))
        })
    }

    /// Matching no case is an error.
    fn require_matches(
        &self,
        suite: &Suite,
        kind: &str,
        all: &[Hits],
        hint: impl Fn(&str) -> String,
    ) -> Result<(), Error> {
        let Some((wanted, _)) = all.iter().find(|(_, hits)| !hits.contains(&true)) else {
            return Ok(());
        };
        Err(Error::Selection(self.unplanned(suite, wanted).unwrap_or_else(|| {
            let hint = hint(wanted);
            format!(
                "no case matches the {kind} {wanted:?} (`samebits vectors list` shows them all){hint}"
            )
        })))
    }

    /// Why each of the suite's `cases` is left out, if it is.
    pub(crate) fn left_out(
        &self,
        suite: &Suite,
        cases: &[Case],
    ) -> Result<Vec<Option<LeftOut>>, Error> {
        let is_a_decoder = |word: &str| match Path::new(word).is_file() {
            true => "; if that is your decoder, put -- before it".into(),
            false => String::new(),
        };
        let misspelt = |tier: &str| did_you_mean(tier, cases.iter().map(|case| case.tier.as_str()));
        let [named, tiers, clauses] = self.hits(&Vec::from_iter(cases));
        self.require_matches(suite, "filter", &named, is_a_decoder)?;
        self.require_matches(suite, "tier", &tiers, misspelt)?;
        self.require_matches(suite, "clause", &clauses, is_a_decoder)?;
        let [named, tiers, clauses] =
            [named, tiers, clauses].map(|all| Vec::from_iter(all.into_iter().map(|it| it.1)));
        let only_opt_in =
            |hits: &&Vec<bool>| hits.iter().zip(cases).all(|(hit, case)| !hit || case.opt_in);
        let opting: Vec<&Vec<bool>> =
            named.iter().chain(&tiers).chain(&clauses).filter(only_opt_in).collect();

        let (mut vectors, mut last) = (0, None::<&Case>);
        let why = |(i, case): (usize, _)| {
            let case: &Case = case;
            if [&named, &tiers, &clauses]
                .iter()
                .any(|all| !all.is_empty() && !all.iter().any(|hits| hits[i]))
            {
                return Some(LeftOut::FilteredOut);
            } else if case.opt_in && !self.opt_in && !opting.iter().any(|hits| hits[i]) {
                return Some(LeftOut::OptIn);
            } else if self.offline && !case.offline {
                return Some(LeftOut::NeedsDownload);
            }
            // The cases of a vector stay together.
            vectors += usize::from(
                last.replace(case).is_none_or(|last| !Arc::ptr_eq(&last.vector, &case.vector)),
            );
            self.shard.filter(|shard| !shard.has(vectors - 1)).map(|_| LeftOut::OtherShard)
        };
        match cases.iter().enumerate().map(why).collect::<Vec<_>>() {
            left_out if left_out.contains(&None) => Ok(left_out),
            _ => Err(Error::Selection("together, these options leave no case to run".into())),
        }
    }
}
