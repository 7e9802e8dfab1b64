//! §X14, §X34 and §X35: the config's RoPE object.

use samebits_decoder::float::Num;
use samebits_decoder::{Config, Ops, RopeScaling, Spec, Stretch, Yarn};
use serde_json::{Value, json};

use super::{Family, Turning};
use crate::error::Problem::{self, Unsupported};
use crate::json::Json;

const ORIGINAL: &str = "original_max_position_embeddings";
/// §X41
pub const OF_FULL_LAYERS: &str = "/rope_parameters/full_attention";

/// Reads theta, how much of a head turns, and the scaling.
pub fn read(json: &Json, family: &Family, config: &mut Config) -> Result<(), Problem> {
    let rope = Rope::of(json, family.has_local_rope);
    let parameters = json.get(rope.path, "an object", Value::as_object)?;
    if let Some((kind, _)) = parameters.into_iter().flatten().find(|(_, value)| value.is_object()) {
        return Err(Unsupported(format!("{}/{kind}, RoPE by type of layer,", &rope.path[1..])));
    }
    json.insist("/rope_interleaved", &json!(false))?;

    let of_full_layers = Rope { json, path: OF_FULL_LAYERS }.number("rope_theta")?;
    let theta = rope.number("rope_theta")?.or(of_full_layers.filter(|_| family.has_local_rope));
    config.theta = theta.or(json.float("/rope_theta")?).unwrap_or(family.theta as f32);

    let shares = [rope.key("partial_rotary_factor"), "/partial_rotary_factor".into()];
    match family.turning {
        Turning::Whole => shares.iter().rev().try_for_each(|key| json.insist(key, &json!(1)))?,
        Turning::Share(usual) => {
            let share = json.number(&shares[0])?.or(json.number(&shares[1])?).unwrap_or(usual);
            let turning = (config.head_dim() as f64 * share) as usize;
            config.extensions.rotary_dim = Some(turning).filter(|&dim| dim != config.head_dim());
        }
        Turning::Proportional => {}
    }

    let kind = ["rope_type", "type"].map(|name| rope.key(name));
    let Some(kind) = kind.iter().find(|key| json.at(key).is_some()) else {
        return json.insist(&rope.key("factor"), &json!(1));
    };
    let more = &mut config.extensions;
    match json.require(kind, "a string", Value::as_str)? {
        "llama3" => more.rope_scaling = Some(rope.llama3(config.context)?),
        "linear" => more.stretch = Some(Stretch::Linear(rope.required("factor")?)),
        "longrope" => rope.longrope(config, None)?,
        // §X39: the old names, and the default length.
        "su" | "yarn" if family.name == "phi3" => rope.longrope(config, Some(4096.0))?,
        "yarn" => rope.yarn(config)?,
        "proportional" if family.turning == Turning::Proportional => {
            more.stretch = rope.number("factor")?.map(Stretch::Linear);
        }
        // §X64: on text, its three positions are equal.
        "mrope" => {}
        _ => json.insist(kind, &json!("default"))?,
    }
    config.extensions.rope_gain.take_if(|gain| *gain == 1.0);
    Ok(())
}

/// A key of the RoPE object, in a family that has only one.
pub fn key(json: &Json, name: &str) -> String {
    Rope::of(json, false).key(name)
}

/// §X56: the share of the pairs that turn, in the layers without a window.
pub fn proportion(json: &Json) -> Result<f64, Problem> {
    let rope = Rope::of(json, true);
    let key = rope.key("partial_rotary_factor");
    match json.at(&rope.key("rope_type")) == Some(&json!("proportional")) {
        true => Ok(json.number(&key)?.unwrap_or(1.0)),
        false => json.insist(&key, &json!(1)).map(|()| 1.0),
    }
}

/// §X41: the theta that `rope_parameters` gives the layers with a window.
pub fn local_theta(json: &Json) -> Result<Option<f32>, Problem> {
    let kinds = json.get("/rope_parameters", "an object", Value::as_object)?;
    let is_a_kind = |key: &&String| matches!(&key[..], "full_attention" | "sliding_attention");
    if let Some(key) = kinds.into_iter().flat_map(|kinds| kinds.keys()).find(|key| !is_a_kind(key))
    {
        return Err(Unsupported(format!("rope_parameters/{key}, for no type of layer,")));
    }
    let local = Rope { json, path: "/rope_parameters/sliding_attention" };
    json.insist(&local.key("rope_type"), &json!("default"))?;
    json.insist(&local.key("type"), &json!("default"))?;
    json.insist(&local.key("partial_rotary_factor"), &json!(1))?;
    local.number("rope_theta")
}

/// §X34: YaRN's usual attention factor, with `weight` 1.
pub fn yarn_gain(factor: f32, weight: f32) -> f32 {
    if factor <= 1.0 { 1.0 } else { (((Spec.num(0.1) * weight) * Spec.ln(factor)) + 1.0).get() }
}

/// §X35: no sequence outgrows a context that is no longer than the original.
pub fn longrope(context: usize, original: usize, short: Vec<f32>, long: Vec<f32>) -> Stretch {
    if context > original {
        Stretch::Long { long, short, original }
    } else {
        Stretch::Divisors(short)
    }
}

struct Rope<'a> {
    json: &'a Json,
    path: &'a str,
}

impl Rope<'_> {
    /// As in transformers, the old key wins over the new one.
    fn of(json: &Json, is_by_layer: bool) -> Rope<'_> {
        let is_set = |key: &&str| json.at(key).is_some_and(|value| *value != json!({}));
        let new = if is_by_layer { OF_FULL_LAYERS } else { "/rope_parameters" };
        Rope { json, path: ["/rope_scaling"].into_iter().find(is_set).unwrap_or(new) }
    }

    fn key(&self, name: &str) -> String {
        format!("{}/{name}", self.path)
    }

    fn number(&self, name: &str) -> Result<Option<f32>, Problem> {
        self.json.float(&self.key(name))
    }

    fn required(&self, name: &str) -> Result<f32, Problem> {
        Ok(self.json.require(&self.key(name), "a number", Value::as_f64)? as f32)
    }

    /// Unlike theta, this one is taken from the top first.
    fn original(&self) -> Result<Option<f32>, Problem> {
        let at_the_top = Rope { path: "", ..*self }.number(ORIGINAL)?;
        Ok(at_the_top.or(self.number(ORIGINAL)?))
    }

    fn llama3(&self, context: usize) -> Result<RopeScaling, Problem> {
        Ok(RopeScaling {
            factor: self.required("factor")?,
            low: self.required("low_freq_factor")?,
            high: self.required("high_freq_factor")?,
            original: self.original()?.unwrap_or(context as f32),
        })
    }

    fn yarn(&self, config: &mut Config) -> Result<(), Problem> {
        // Engines disagree about what it would be.
        let unknown = || Unsupported(format!("\"yarn\" scaling without {ORIGINAL}"));
        let given = |name| Ok::<_, Problem>(self.number(name)?.filter(|&x| x != 0.0));
        let yarn = Yarn {
            original: self.original()?.ok_or_else(unknown)?,
            factor: self.required("factor")?,
            beta_fast: given("beta_fast")?.unwrap_or(32.0),
            beta_slow: given("beta_slow")?.unwrap_or(1.0),
            truncates: self.json.flag(&self.key("truncate"))?.unwrap_or(true),
        };
        let gain = |weight| yarn_gain(yarn.factor, weight);
        let usual = match given("mscale")?.zip(given("mscale_all_dim")?) {
            Some((above, below)) => (Spec.num(gain(above)) / gain(below)).get(),
            None => gain(1.0),
        };
        config.extensions.rope_gain = self.number("attention_factor")?.or(Some(usual));
        config.extensions.stretch = Some(Stretch::Yarn(yarn));
        Ok(())
    }

    fn longrope(&self, config: &mut Config, default: Option<f32>) -> Result<(), Problem> {
        let original = self.original()?.or(default).map_or_else(|| self.required(ORIGINAL), Ok)?;
        let numbers =
            |list: &Value| list.as_array()?.iter().map(|x| Some(x.as_f64()? as f32)).collect();
        let list = |name| self.json.require(&self.key(name), "a list of numbers", numbers);
        let (short, long) = (list("short_factor")?, list("long_factor")?);
        let context = config.context as f32;
        let factor = self.number("factor")?.unwrap_or((Spec.num(context) / original).get());
        let usual = (Spec.num(1.0) + (Spec.num(Spec.ln(factor)) / Spec.ln(original))).sqrt().get();
        let more = &mut config.extensions;
        more.rope_gain = self.number("attention_factor")?.or((factor > 1.0).then_some(usual));
        more.stretch = Some(longrope(config.context, original as usize, short, long));
        Ok(())
    }
}
