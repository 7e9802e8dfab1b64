//! What an experiment ran on.

use std::process::Command;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    pub cpu: String,
    /// The widest vector unit that the fast engine can use.
    pub isa: String,
    pub cores: usize,
    pub triple: String,
}

impl Machine {
    pub fn this() -> Machine {
        Machine {
            cpu: cpu().unwrap_or("an unknown CPU".into()),
            isa: samebits_fast::Isa::default().to_string(),
            cores: std::thread::available_parallelism().map_or(1, usize::from),
            triple: env!("HOST_TRIPLE").into(),
        }
    }
}

fn cpu() -> Option<String> {
    let linux = || {
        let text = std::fs::read_to_string("/proc/cpuinfo").ok()?;
        let field = |key: &str| {
            let mut fields = text.lines().filter_map(|line| line.split_once(':'));
            fields.find(|field| field.0.trim() == key).map(|field| field.1.trim())
        };
        let x86 = || {
            let [name, family, model] = ["model name", "cpu family", "model"].map(field);
            Some(format!("{} (family {}, model {})", name?, family?, model?))
        };
        let arm =
            || Some(format!("Arm {}, part {}", field("CPU implementer")?, field("CPU part")?));
        x86().or_else(arm)
    };
    let macos = || {
        let output =
            Command::new("sysctl").args(["-n", "machdep.cpu.brand_string"]).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
    };
    linux().or_else(|| std::env::var("PROCESSOR_IDENTIFIER").ok()).or_else(macos)
}
