//! The named intermediate results of the pass (`spec/dump.md`).

use std::cmp::Ordering;
use std::fmt;

/// Whose dumps have a stage.
#[derive(PartialEq)]
enum Source {
    Cis2,
    Ours,
}

macro_rules! stages {
    ($($variant:ident, $name:literal, $clause:literal, $source:ident;)*) => {
        /// One intermediate result. Stages sort in the order in which they are computed.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Stage {
            $(#[doc = concat!("`", $name, "` (§", $clause, ")")] $variant,)*
            /// One that a family has named with [`own_stages`](crate::own_stages).
            Own(&'static OwnStage),
        }

        impl Stage {
            /// The stages that families share, in order. `samebits_checkpoint::stages` has these, and
            /// every family's own.
            pub const SHARED: &[Stage] = &[$(Stage::$variant),*];

            /// The name in dumps and vectors.
            pub fn name(self) -> &'static str {
                match self { $(Stage::$variant => $name,)* Stage::Own(own) => own.name }
            }

            /// The clause that defines it.
            pub fn clause(self) -> &'static str {
                match self { $(Stage::$variant => $clause,)* Stage::Own(own) => own.clause }
            }

            /// Whether CIS-2's dumps have it. The others are optional.
            pub fn in_cis2(self) -> bool {
                match self { $(Stage::$variant => Source::$source == Source::Cis2,)* _ => false }
            }

            /// The index of the shared stage that it is or follows, and its place after that one.
            #[inline]
            fn rank(self) -> (usize, Option<(usize, &'static str)>) {
                enum Rank { $($variant),* }
                match self {
                    $(Stage::$variant => (Rank::$variant as usize, None),)*
                    Stage::Own(own) => (own.shared_rank(), Some((own.order, own.name))),
                }
            }
        }
    };
}

/// What [`own_stages`](crate::own_stages) says of a stage.
#[derive(Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct OwnStage {
    pub order: usize,
    pub after: Stage,
    pub name: &'static str,
    pub clause: &'static str,
}

/// Names some stages of a family, and lists them. They are computed in this order, between the given
/// shared stage and the next.
///
/// ```
/// use samebits_decoder::{Stage, own_stages};
///
/// own_stages!(STAGES, after Stage::Ln1, "X47": SHIFTED = "shifted", MIXED = "mixed");
/// assert!([Stage::Ln1, SHIFTED, MIXED, Stage::QProj].is_sorted());
/// assert_eq!(STAGES[1].name(), "mixed");
/// ```
#[macro_export]
macro_rules! own_stages {
    ($all:ident, after $after:expr, $clause:literal: $($stage:ident = $name:literal),* $(,)?) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum $all { $($stage),* }
        $(const $stage: $crate::Stage = $crate::Stage::Own(&$crate::OwnStage {
            order: $all::$stage as usize, after: $after, name: $name, clause: $clause,
        });)*
        pub const $all: &[$crate::Stage] = &[$($stage),*];
    };
}

stages! {
    Embed, "embed", "4", Cis2;
    PosEmbed, "pos_embed", "X38", Ours;
    Ln1, "ln1", "8", Cis2;
    QProj, "q_proj", "9.1", Cis2;
    KProj, "k_proj", "9.1", Cis2;
    VProj, "v_proj", "9.1", Cis2;
    QNorm, "q_norm", "X13", Ours;
    KNorm, "k_norm", "X13", Ours;
    QRope, "q_rope", "7.4", Ours;
    KRope, "k_rope", "7.4", Ours;
    QScaled, "q_scaled", "X63", Ours;
    Scores, "scores", "9.2", Ours;
    Probs, "probs", "9.3", Ours;
    AttnOut, "attn_out", "9.4", Cis2;
    OProj, "o_proj", "9.5", Cis2;
    PostAttnNorm, "post_attn_norm", "X27", Ours;
    ResidAttn, "resid_attn", "9.5", Cis2;
    Ln2, "ln2", "8", Cis2;
    GateProj, "gate_proj", "10", Cis2;
    UpProj, "up_proj", "10", Cis2;
    MlpAct, "mlp_act", "10", Cis2;
    DownProj, "down_proj", "10", Cis2;
    Router, "router", "X31", Ours;
    Route, "route", "X31", Ours;
    ExpertGate, "expert_gate", "X32", Ours;
    ExpertUp, "expert_up", "X32", Ours;
    ExpertAct, "expert_act", "X32", Ours;
    ExpertDown, "expert_down", "X32", Ours;
    MoeOut, "moe_out", "X32", Ours;
    MoeSum, "moe_sum", "X53", Ours;
    PostMlpNorm, "post_mlp_norm", "X27", Ours;
    ResidMlp, "resid_mlp", "10", Cis2;
    FinalNorm, "final_norm", "11.1", Cis2;
    Head, "head", "X29", Ours;
    Logits, "logits", "11.1", Cis2;
}

impl OwnStage {
    /// Apart, so that the rest of [`Stage::rank`] is not recursive, and can be inlined.
    #[inline(never)]
    fn shared_rank(&self) -> usize {
        self.after.rank().0
    }
}

impl Ord for Stage {
    #[inline]
    fn cmp(&self, other: &Stage) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Stage {
    fn partial_cmp(&self, other: &Stage) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Stage {
    /// Whether each layer can have one.
    pub fn in_layer(self) -> bool {
        (Stage::Ln1..Stage::FinalNorm).contains(&self)
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A stage at one position and layer, such as `p0.L27.down_proj`. Places sort in dump order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    position: usize,
    /// The layer; 0 before the layers and `usize::MAX` after them.
    depth: usize,
    stage: Stage,
}

impl Place {
    /// `layer` is ignored for a stage outside the layers.
    pub fn new(position: usize, layer: usize, stage: Stage) -> Place {
        let depth = match stage {
            _ if stage < Stage::Ln1 => 0,
            _ if stage >= Stage::FinalNorm => usize::MAX,
            _ => layer,
        };
        Place { position, depth, stage }
    }

    /// The place of this name, if its stage is one of `stages`.
    pub fn named(name: &str, stages: &[Stage]) -> Option<Place> {
        let (position, rest) = name.strip_prefix('p')?.split_once('.')?;
        let (layer, stage) = match rest.split_once('.') {
            Some((layer, stage)) => (layer.strip_prefix('L')?.parse().ok()?, stage),
            None => (0, rest),
        };
        let stage = *stages.iter().find(|known| known.name() == stage)?;
        let place = Place::new(position.parse().ok()?, layer, stage);
        (place.to_string() == name).then_some(place)
    }

    /// The token's position, from 0.
    pub fn position(self) -> usize {
        self.position
    }

    /// The layer, for a stage that has one.
    pub fn layer(self) -> Option<usize> {
        self.stage.in_layer().then_some(self.depth)
    }

    /// The stage.
    pub fn stage(self) -> Stage {
        self.stage
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.layer() {
            Some(layer) => write!(f, "p{}.L{layer}.{}", self.position, self.stage),
            None => write!(f, "p{}.{}", self.position, self.stage),
        }
    }
}

/// Watches an [`Engine`](crate::Engine). `()` watches nothing, and a closure everything.
pub trait Observer {
    /// Whether to show this stage. An engine may skip work for those that nobody wants.
    fn wants(&self, stage: Stage) -> bool;
    /// Called for each wanted stage, in dump order.
    fn see(&mut self, place: Place, values: &[f32]);
    /// The index of the sequence that it watches.
    fn sequence(&self) -> usize {
        0
    }
}

impl Observer for () {
    fn wants(&self, _: Stage) -> bool {
        false
    }

    fn see(&mut self, _: Place, _: &[f32]) {}
}

impl<F: FnMut(Place, &[f32])> Observer for F {
    fn wants(&self, _: Stage) -> bool {
        true
    }

    fn see(&mut self, place: Place, values: &[f32]) {
        self(place, values);
    }
}
