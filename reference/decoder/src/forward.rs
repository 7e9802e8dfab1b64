//! §8 to §11: the forward pass, for one token.

use crate::Stage::*;
use crate::attention::{LayerCache, StageTap};
use crate::{Model, Ops, Place, Tap, norm};

/// What a sequence keeps from one token to the next (§3.5).
#[derive(Clone, Debug, Default)]
pub struct Cache {
    layers: Vec<LayerCache>,
    positions: usize,
}

impl Cache {
    /// How many tokens have been fed.
    pub fn positions(&self) -> usize {
        self.positions
    }
}

/// Feeds `token` at the next position and returns its logits.
///
/// # Panics
/// If the token is outside the vocabulary. [`Reference`](crate::Reference) checks that first.
pub fn forward(
    ops: &impl Ops,
    model: &Model,
    inv_freq: &[f32],
    cache: &mut Cache,
    token: u32,
    tap: &mut Tap,
) -> Vec<f32> {
    let (config, position) = (&model.config, cache.positions);
    cache.layers.resize_with(model.layers.len(), LayerCache::default);
    cache.positions += 1;
    let outside_layers = |stage| Place::new(position, 0, stage);

    // §4: the token's row starts the residual stream, [hidden].
    let mut x = tap(outside_layers(Embed), &|| model.embed.row(ops, token as usize));

    for (n, (layer, cache)) in model.layers.iter().zip(&mut cache.layers).enumerate() {
        let stage: &mut StageTap = &mut |stage, op| tap(Place::new(position, n, stage), op);

        // §9.1: q is [heads, head_dim]; k and v are [kv_heads, head_dim].
        let normed = stage(Ln1, &|| ops.rmsnorm(&x, &layer.ln1, config.eps));
        let mut q = stage(QProj, &|| ops.project(&layer.q, &normed));
        let mut k = stage(KProj, &|| ops.project(&layer.k, &normed));
        let v = stage(VProj, &|| ops.project(&layer.v, &normed));

        // §X13: some families normalise each head.
        if let Some([q_gain, k_gain]) = &layer.qk_norm {
            q = stage(QNorm, &|| norm::each_head(ops, &q, q_gain, config.eps));
            k = stage(KNorm, &|| norm::each_head(ops, &k, k_gain, config.eps));
        }

        // §7.4: q and k turn with the position, in all but some families' layers (§X16).
        let turn =
            |x: &[f32]| if config.rotates(n) { ops.rope(x, inv_freq, position) } else { x.into() };
        let q = stage(QRope, &|| turn(&q));
        let k = stage(KRope, &|| turn(&k));

        // §9.2 to §9.5: attend to this position and those before it.
        cache.push(config, n, &k, &v);
        let attended = ops.attend(config, &q, cache, stage);
        let o = stage(OProj, &|| ops.project(&layer.o, &attended));
        x = stage(ResidAttn, &|| ops.residual(&x, &o));

        // §10: gate, up and act are [intermediate].
        let normed = stage(Ln2, &|| ops.rmsnorm(&x, &layer.ln2, config.eps));
        let gate = stage(GateProj, &|| ops.project(&layer.gate, &normed));
        let up = stage(UpProj, &|| ops.project(&layer.up, &normed));
        let act = stage(MlpAct, &|| ops.swiglu(&gate, &up));
        let down = stage(DownProj, &|| ops.project(&layer.down, &act));
        x = stage(ResidMlp, &|| ops.residual(&x, &down));
    }

    // §11.1: logits are [vocab].
    let normed = tap(outside_layers(FinalNorm), &|| ops.rmsnorm(&x, &model.norm, config.eps));
    tap(outside_layers(Logits), &|| ops.project(&model.head, &normed))
}
