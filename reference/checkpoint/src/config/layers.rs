//! §X15 and §X16: which layers have a window, and which have no RoPE.

use samebits_decoder::Extensions;
use serde_json::json;

use crate::error::Problem::{self, Unsupported};
use crate::family::keys::{all_but_every, listed};
use crate::family::{Family, Windows};
use crate::json::Json;

/// §X16. In `no_rope_layers`, 1 means that the layer does use RoPE.
pub fn unrotated(json: &Json, layers: usize) -> Result<Vec<usize>, Problem> {
    let interval = json.optional_size("/no_rope_layer_interval")?.unwrap_or(4);
    let regular = || (0..layers).filter(|layer| (layer + 1).is_multiple_of(interval)).collect();
    Ok(listed(json, "/no_rope_layers", layers, (json!(0), &[json!(1)]))?.unwrap_or_else(regular))
}

/// §X15
pub fn windows(
    json: &Json,
    family: &Family,
    layers: usize,
    extensions: &mut Extensions,
) -> Result<(), Problem> {
    let size = match json.root.get("sliding_window") {
        Some(_) => json.optional_count("/sliding_window")?,
        None => family.window,
    };
    let has_no_switch =
        matches!(family.windows, Windows::All | Windows::AllUnlessListed | Windows::AllButEvery(_));
    let switched_on = has_no_switch || json.flag("/use_sliding_window")? == Some(true);
    let size = size.filter(|_| switched_on);
    let by_family: Vec<usize> = match family.windows {
        Windows::Unknown => {
            json.insist("/use_sliding_window", &json!(false)).map(|()| Vec::new())?
        }
        Windows::AllButEvery(period) => all_but_every(period(json)?, layers),
        _ if size.is_none() => Vec::new(),
        Windows::All | Windows::AllUnlessListed | Windows::AllIfAsked => (0..layers).collect(),
        Windows::Upper => {
            (json.optional_count("/max_window_layers")?.unwrap_or(28)..layers).collect()
        }
        Windows::Unrotated => extensions.unrotated.clone(),
    };
    let others = ["full_attention", "attention"].iter().chain(family.layer_types);
    let others = Vec::from_iter(others.map(|name| json!(name)));
    extensions.windowed =
        match listed(json, "/layer_types", layers, (json!("sliding_attention"), &others))? {
            Some(listed)
                if listed != by_family
                    && matches!(
                        family.windows,
                        Windows::Unknown | Windows::All | Windows::AllIfAsked
                    ) =>
            {
                return Err(Unsupported(format!("this layer_types in a {} model", family.name)));
            }
            listed => listed.unwrap_or(by_family),
        };
    extensions.window = size.filter(|_| !extensions.windowed.is_empty()).unwrap_or(0);
    Ok(())
}
