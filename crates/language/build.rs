//! Lists the catalogues, so that a new folder under `locales` is a new language.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut folders = entries(&Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("locales"))?;
    folders.retain(|folder| folder.is_dir());
    folders.sort_by_key(|folder| stem(folder) != "en");

    let codes: Vec<String> = folders.iter().map(|folder| stem(folder)).collect();
    let mut files = String::new();
    for folder in &folders {
        for file in entries(folder)? {
            if file.extension().is_some_and(|extension| extension == "ftl") {
                let (code, name) = (stem(folder), stem(&file));
                files += &format!("({code:?}, {name:?}, include_str!({file:?})),");
            }
        }
    }
    let output = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(output.join("codes.rs"), format!("&{codes:?}"))?;
    Ok(fs::write(output.join("files.rs"), format!("&[{files}]"))?)
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into()
}
