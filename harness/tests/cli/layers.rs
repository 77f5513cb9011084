//! The layout that ARCHITECTURE.md draws is the one that the code has.

use std::path::Path;

/// The modules in the order of the table of layers, each with its row.
fn layers() -> Vec<(String, usize)> {
    let (_, section) = include_str!("../../../ARCHITECTURE.md")
        .split_once("## The harness")
        .unwrap();
    let rows = section.split("\n## ").next().unwrap().lines();
    let cells = rows.filter_map(|row| Some(row.strip_prefix("| `")?.split_once(" |")?.0));
    let modules = cells.enumerate().flat_map(|(row, cell)| {
        let names = cell.split(", ").map(|name| name.trim_matches(['`', '/']));
        names.map(move |name| (name.trim_end_matches(".rs").to_owned(), row))
    });
    modules.collect()
}

/// The first name of each path that starts with `crate::`, also inside braces.
fn imports(source: &str) -> Vec<&str> {
    let code = source.lines().filter(|line| !line.trim().starts_with("//"));
    let paths = code.flat_map(|line| line.split("crate::").skip(1));
    let lists = paths.flat_map(|path| match path.strip_prefix('{') {
        Some(list) => list.split(", ").collect(),
        None => vec![path],
    });
    let name = |path| str::split(path, |c: char| !c.is_alphanumeric() && c != '_').next();
    lists.filter_map(name).collect()
}

#[test]
fn no_module_imports_from_one_below_it() {
    let layers = layers();
    let row_of = |module: &str| {
        layers
            .iter()
            .find(|layer| layer.0 == module)
            .map(|layer| layer.1)
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut checked = 0;
    for entry in walkdir::WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        let top = path
            .strip_prefix(&root)
            .unwrap()
            .iter()
            .next()
            .unwrap_or_default();
        let module = top.to_str().unwrap().trim_end_matches(".rs");
        if path.is_dir() || ["lib", "main"].contains(&module) {
            continue;
        }
        let own = row_of(module).unwrap_or_else(|| panic!("ARCHITECTURE.md lacks {module}"));
        for import in imports(&std::fs::read_to_string(&path).unwrap()) {
            assert!(
                row_of(import) <= Some(own),
                "{} imports {import}",
                path.display()
            );
            checked += 1;
        }
    }
    assert!(checked > 100);
}
