//! §8 to §11: the forward pass, for one token.

use crate::Stage::*;
use crate::attention::{LayerCache, StageTap};
use crate::{Model, Ops, Place, Tap};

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
    let row = model.embed.row(token as usize);
    let mut x = tap(outside_layers(Embed), &|| row.iter().map(|&w| ops.widen(w)).collect());

    for (n, (layer, cache)) in model.layers.iter().zip(&mut cache.layers).enumerate() {
        let stage: &mut StageTap = &mut |stage, op| tap(Place::new(position, n, stage), op);

        // §9.1: q is [heads, head_dim]; k and v are [kv_heads, head_dim].
        let normed = stage(Ln1, &|| ops.rmsnorm(&x, &layer.ln1, config.eps));
        let q = stage(QProj, &|| ops.project(&layer.q, &normed));
        let k = stage(KProj, &|| ops.project(&layer.k, &normed));
        let v = stage(VProj, &|| ops.project(&layer.v, &normed));

        // §7.4: q and k turn with the position.
        let q = stage(QRope, &|| ops.rope(&q, inv_freq, position));
        let k = stage(KRope, &|| ops.rope(&k, inv_freq, position));

        // §9.2 to §9.5: attend to this position and all before it.
        cache.push(config, &k, &v);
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
