//! Cargo.

use super::{apply, at_level, change, having, patch, rebuild, recorded};
use crate::sandbox::{Sandbox, assert_contains};

const BUILD: &str = "cargo build --offline";
const COMPRESS: &str = "-Clink-arg=-Wl,--compress-debug-sections=zlib";

/// `app` and its member `part` use `far`, which is outside the workspace and has a build script.
fn workspace(profiles: &str, config: &str, build: &str) -> Sandbox {
    let package =
        |name| format!("[package]\nname = '{name}'\nversion = '1.0.0'\nedition = '2021'\n");
    let top = package("app")
        + "[workspace]\n[dependencies]\npart.path = 'part'\nfar.path = '../far'\n"
        + profiles;
    let files = [
        ("Cargo.toml", &top.replace('\n', "\r\n")[..]),
        ("src/lib.rs", ""),
        ("part/Cargo.toml", &package("part")),
        ("part/src/lib.rs", ""),
        ("../far/Cargo.toml", &package("far")),
        ("../far/src/lib.rs", ""),
        ("../far/build.rs", "fn main() {}"),
        (".cargo/config.toml", config),
    ];
    recorded(
        &files[..files.len() - usize::from(config.is_empty())],
        build,
    )
}

#[test]
#[ignore = "needs git and patch"]
fn a_level_reaches_its_crates_and_no_build_script() {
    let sandbox = workspace(
        "[profile.dev] # Ours.\nopt-level = 0\n[profile.dev.package.part]\ndebug = true",
        "",
        BUILD,
    );
    for (scope, level, expected) in [
        ("all", "line-tables-only", "app far part"),
        ("dependencies", "1", "far"),
        ("app 1.0.0", "1", "app"),
        ("dependencies", "0", ""),
    ] {
        apply(
            &sandbox,
            &[change("crate", scope, &format!("-Cdebuginfo={level}"))],
        );
        let commands = rebuild(&sandbox, BUILD);
        assert_eq!(at_level(&commands, &format!("={level}")), expected);
        let is_full = |name: &&str| !expected.contains(name) && (*name, level) != ("far", "0");
        let full = Vec::from_iter(["app", "far", "part"].into_iter().filter(is_full));
        assert_eq!(at_level(&commands, "=2"), full.join(" "), "{scope} {level}");
        assert!(!commands["far-script"].join(" ").contains("debuginfo="));
    }
    let why = |change| patch(&sandbox, &[change]).unwrap_err();
    assert_contains(
        &why(change("crate", "far 1.0.0", "-Cdebuginfo=limited")),
        "just these crates",
    );
    assert_contains(
        &why(change("crate", "app 1.0.0", COMPRESS)),
        "only some crates",
    );

    let flags = format!("-Csplit-debuginfo=unpacked -Clto=thin {COMPRESS}");
    assert_contains(
        &apply(&sandbox, &[change("crate", "all", &flags)]),
        "lto = \"thin\"",
    );
    let commands = rebuild(&sandbox, BUILD);
    assert_eq!(
        having(&commands, "split-debuginfo=unpacked"),
        "app far part"
    );
    assert_eq!(having(&commands, "linker-plugin-lto"), "app far part");
    assert_contains(&having(&commands, COMPRESS), "app far");
    assert_eq!(
        having(
            &rebuild(&sandbox, &format!("{BUILD} --release")),
            "split-debuginfo=unpacked"
        ),
        ""
    );
}

#[test]
#[ignore = "needs git and patch"]
fn the_projects_own_rustflags_stay_and_ours_follow_them() {
    let own = "-Cforce-frame-pointers=yes";
    let both = format!("{own} {COMPRESS}");
    let of_target = format!(
        "[build]\nrustflags = ['--cfg=unused']\n[target.'cfg(unix)']\nrustflags = [\n  '{own}',\n]\n[env]\nKEY = 'hunter2'"
    );
    for config in [of_target, format!("[build]\nrustflags = '{own}'")] {
        let sandbox = workspace("", &config, BUILD);
        apply(&sandbox, &[change("crate", "all", COMPRESS)]);
        assert_contains(&having(&rebuild(&sandbox, BUILD), &both), "app far");
    }
    let sandbox = workspace(
        "",
        "[build]\nrustflags = ['--cfg', 'key=\"hunter2\"']\n",
        BUILD,
    );
    assert_contains(
        &patch(&sandbox, &[change("crate", "all", COMPRESS)]).unwrap_err(),
        "quote",
    );
}

#[test]
fn variables_that_win_over_cargos_files_get_a_line() {
    let set = "export RUSTFLAGS=-Cforce-frame-pointers=yes CARGO_PROFILE_RELEASE_DEBUG=true";
    let sandbox = workspace("", "", &format!("{set}; {BUILD} --release"));
    let patch = patch(
        &sandbox,
        &[change(
            "crate",
            "all",
            &format!("-Cdebuginfo=limited {COMPRESS}"),
        )],
    )
    .unwrap();
    assert_eq!(patch["text"], "");
    let lines: Vec<String> = serde_json::from_value(patch["for_build"].clone()).unwrap();
    sandbox.shell("cp -r clean other");
    let commands = rebuild(
        &sandbox,
        &format!("{set}; {} {BUILD} --release", lines.join(" ")),
    );
    assert_eq!(at_level(&commands, "=1"), "app far part");
    assert_contains(
        &having(&commands, &format!("-Cforce-frame-pointers=yes {COMPRESS}")),
        "app far",
    );
}
