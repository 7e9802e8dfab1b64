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
    ($($variant:ident = $number:literal, $name:literal, $clause:literal, $source:ident;)*) => {
        /// One intermediate result. Stages sort in the order in which they are computed.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Stage {
            $(#[doc = concat!("`", $name, "` (§", $clause, ")")] $variant = $number,)*
        }

        impl Stage {
            /// Every stage, in order. No model has them all.
            pub const ALL: &[Stage] = &[$(Stage::$variant),*];

            /// The name in dumps and vectors.
            pub fn name(self) -> &'static str {
                match self { $(Stage::$variant => $name,)* }
            }

            /// The clause that defines it.
            pub fn clause(self) -> &'static str {
                match self { $(Stage::$variant => $clause,)* }
            }

            /// Whether CIS-2's dumps have it. The others are optional.
            pub fn in_cis2(self) -> bool {
                Source::Cis2 == match self { $(Stage::$variant => Source::$source,)* }
            }

            /// Its index in [`ALL`](Self::ALL).
            fn rank(self) -> usize {
                enum Rank { $($variant),* }
                match self { $(Stage::$variant => Rank::$variant as usize,)* }
            }
        }
    };
}

// A new stage goes where it is computed, and takes the next free number: programs may have cast the
// old ones to integers.
stages! {
    Embed = 0, "embed", "4", Cis2;
    PosEmbed = 24, "pos_embed", "X38", Ours;
    Ln1 = 1, "ln1", "8", Cis2;
    QProj = 2, "q_proj", "9.1", Cis2;
    KProj = 3, "k_proj", "9.1", Cis2;
    VProj = 4, "v_proj", "9.1", Cis2;
    QNorm = 5, "q_norm", "X13", Ours;
    KNorm = 6, "k_norm", "X13", Ours;
    QRope = 7, "q_rope", "7.4", Ours;
    KRope = 8, "k_rope", "7.4", Ours;
    Scores = 9, "scores", "9.2", Ours;
    Probs = 10, "probs", "9.3", Ours;
    AttnOut = 11, "attn_out", "9.4", Cis2;
    OProj = 12, "o_proj", "9.5", Cis2;
    PostAttnNorm = 22, "post_attn_norm", "X27", Ours;
    ResidAttn = 13, "resid_attn", "9.5", Cis2;
    Ln2 = 14, "ln2", "8", Cis2;
    GateProj = 15, "gate_proj", "10", Cis2;
    UpProj = 16, "up_proj", "10", Cis2;
    MlpAct = 17, "mlp_act", "10", Cis2;
    DownProj = 18, "down_proj", "10", Cis2;
    Router = 25, "router", "X31", Ours;
    Route = 26, "route", "X31", Ours;
    ExpertGate = 27, "expert_gate", "X32", Ours;
    ExpertUp = 28, "expert_up", "X32", Ours;
    ExpertAct = 29, "expert_act", "X32", Ours;
    ExpertDown = 30, "expert_down", "X32", Ours;
    MoeOut = 31, "moe_out", "X32", Ours;
    PostMlpNorm = 23, "post_mlp_norm", "X27", Ours;
    ResidMlp = 19, "resid_mlp", "10", Cis2;
    FinalNorm = 20, "final_norm", "11.1", Cis2;
    Head = 32, "head", "X29", Ours;
    Logits = 21, "logits", "11.1", Cis2;
}

impl Ord for Stage {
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
    /// The stage of this name.
    pub fn named(name: &str) -> Option<Stage> {
        Stage::ALL.iter().copied().find(|stage| stage.name() == name)
    }

    /// Whether each layer has one.
    pub fn in_layer(self) -> bool {
        (Stage::Ln1..=Stage::ResidMlp).contains(&self)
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
            Stage::Embed | Stage::PosEmbed => 0,
            Stage::FinalNorm | Stage::Head | Stage::Logits => usize::MAX,
            _ => layer,
        };
        Place { position, depth, stage }
    }

    /// The place of this name.
    pub fn named(name: &str) -> Option<Place> {
        let (position, rest) = name.strip_prefix('p')?.split_once('.')?;
        let (layer, stage) = match rest.split_once('.') {
            Some((layer, stage)) => (layer.strip_prefix('L')?.parse().ok()?, stage),
            None => (0, rest),
        };
        let place = Place::new(position.parse().ok()?, layer, Stage::named(stage)?);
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
