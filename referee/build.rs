fn main() {
    // The folder is embedded whole, so a new file in it needs a new build.
    println!("cargo::rerun-if-changed=languages");
}
