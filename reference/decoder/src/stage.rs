//! The named intermediate results of the pass (`spec/dump.md`).

use std::fmt;

macro_rules! stages {
    ($($variant:ident $name:literal $clause:literal,)*) => {
        /// One intermediate result. Stages sort in the order in which they are computed.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Stage {
            $(#[doc = concat!("`", $name, "` (§", $clause, ")")] $variant,)*
        }

        impl Stage {
            /// Every stage, in order.
            pub const ALL: &[Stage] = &[$(Stage::$variant),*];

            /// The name in dumps and vectors.
            pub fn name(self) -> &'static str {
                match self { $(Stage::$variant => $name,)* }
            }

            /// The clause that defines it.
            pub fn clause(self) -> &'static str {
                match self { $(Stage::$variant => $clause,)* }
            }
        }
    };
}

stages! {
    Embed "embed" "4",
    Ln1 "ln1" "8",
    QProj "q_proj" "9.1",
    KProj "k_proj" "9.1",
    VProj "v_proj" "9.1",
    QNorm "q_norm" "X13",
    KNorm "k_norm" "X13",
    QRope "q_rope" "7.4",
    KRope "k_rope" "7.4",
    Scores "scores" "9.2",
    Probs "probs" "9.3",
    AttnOut "attn_out" "9.4",
    OProj "o_proj" "9.5",
    ResidAttn "resid_attn" "9.5",
    Ln2 "ln2" "8",
    GateProj "gate_proj" "10",
    UpProj "up_proj" "10",
    MlpAct "mlp_act" "10",
    DownProj "down_proj" "10",
    ResidMlp "resid_mlp" "10",
    FinalNorm "final_norm" "11.1",
    Logits "logits" "11.1",
}

impl Stage {
    /// The stage of this name.
    pub fn named(name: &str) -> Option<Stage> {
        Stage::ALL.iter().copied().find(|stage| stage.name() == name)
    }

    /// Whether CIS-2's dumps have it. The others lie inside attention.
    pub fn in_cis2(self) -> bool {
        !(Stage::QNorm..=Stage::Probs).contains(&self)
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
            Stage::Embed => 0,
            Stage::FinalNorm | Stage::Logits => usize::MAX,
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

/// Stands between the plain pass and each stage. It is handed the computation, and returns the
/// values with which the pass goes on: it may watch them, change them or supply its own.
pub type Tap<'a> = dyn FnMut(Place, &dyn Fn() -> Vec<f32>) -> Vec<f32> + 'a;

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
