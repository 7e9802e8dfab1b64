//! `subject-train DATA_DIR STEPS`: the start of E107's run, in a binary that has nothing else.

use samebits_decoder::Digest;
use samebits_nofloat::{Settings, Trainer};
use samebits_train::{SavedRun, Split, read_folder};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, data, steps] = <[String; 3]>::try_from(std::env::args().collect::<Vec<_>>())
        .map_err(|_| "usage: subject-train DATA_DIR STEPS")?;
    let samples = read_folder(data.as_ref(), Split::Training)?;
    let mut trainer = Trainer::new(Settings::new(vec![784, 200, 100, 50, 10]), &samples)?;
    for _ in 0..steps.parse::<u32>()? {
        trainer.step(2)?;
    }
    println!(r#"{{"checkpoint_sha256":"{}"}}"#, Digest::of(&SavedRun::bytes_of(&trainer)));
    Ok(())
}
