//! The built-in content is embedded in the binary, so a change to it must rebuild the crate.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=scenes");
}
