//! §X37: the keys of one architecture, and what the tensors add to them.

use super::architecture::Architecture;
use super::value::{Metadata, required};
use crate::error::Problem::{self, Invalid, Unsupported};

pub struct Keys<'a> {
    pub metadata: &'a Metadata,
    pub architecture: &'static Architecture,
    /// The shape of a tensor.
    pub shape: &'a dyn Fn(&str) -> Option<Vec<usize>>,
}

impl Keys<'_> {
    pub fn key(&self, name: &str) -> String {
        format!("{}.{name}", self.architecture.name)
    }

    /// Notes a key that changes nothing for us.
    pub fn pass_over(&self, name: &str) {
        self.metadata.at(&self.key(name));
    }

    pub fn count(&self, name: &str) -> Result<Option<usize>, Problem> {
        self.metadata.count(&self.key(name))
    }

    pub fn size(&self, name: &str) -> Result<usize, Problem> {
        required(&self.key(name), self.count(name)?)
    }

    /// A constant of 0 is a way to write that there is none.
    pub fn float(&self, name: &str) -> Result<Option<f32>, Problem> {
        Ok(self.metadata.float(&self.key(name))?.filter(|&x| x != 0.0))
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>, Problem> {
        self.metadata.flag(&self.key(name))
    }

    pub fn insist(&self, name: &str, implemented: &[usize]) -> Result<(), Problem> {
        match self.count(name)?.filter(|found| !implemented.contains(found)) {
            Some(found) => Err(Unsupported(format!("{} = {found}", self.key(name)))),
            None => Ok(()),
        }
    }

    /// A number for each layer, if the key is a list. Layers that only draft tokens are left out.
    fn list(&self, name: &str, layers: usize) -> Result<Option<Vec<usize>>, Problem> {
        let Some(list) = self.metadata.at(&self.key(name)).filter(|it| it.count.is_some()) else {
            return Ok(None);
        };
        if list.numbers().count() != self.size("block_count")? {
            return Err(Invalid(format!("{} must have an entry for each layer", self.key(name))));
        }
        Ok(Some(list.numbers().take(layers).map(|it| it as u32 as usize).collect()))
    }

    /// The same, where one number stands for all. There are none if the key is absent.
    pub fn by_layer(&self, name: &str, layers: usize) -> Result<Vec<usize>, Problem> {
        match self.list(name, layers)? {
            Some(list) => Ok(list),
            None => Ok(self.count(name)?.map_or(Vec::new(), |it| vec![it; layers])),
        }
    }

    /// The layers for which a list of flags has `marked`, if the key is a list.
    pub fn layers(
        &self,
        name: &str,
        layers: usize,
        marked: bool,
    ) -> Result<Option<Vec<usize>>, Problem> {
        Ok(self.list(name, layers)?.map(|flags| layers_where(&flags, |it| (it != 0) == marked)))
    }

    pub fn has(&self, tensor: &str) -> bool {
        (self.shape)(tensor).is_some()
    }

    /// Whether any of so many layers has a tensor of this name.
    pub fn has_in_a_layer(&self, tensor: &str, layers: usize) -> bool {
        (0..layers).any(|layer| self.has(&format!("blk.{layer}.{tensor}")))
    }
}

pub fn layers_where(by_layer: &[usize], holds: impl Fn(usize) -> bool) -> Vec<usize> {
    (0..by_layer.len()).filter(|&layer| holds(by_layer[layer])).collect()
}
