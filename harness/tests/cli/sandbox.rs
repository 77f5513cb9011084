//! An empty folder to run the binary in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub struct Sandbox(TempDir);

pub struct Output {
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self(TempDir::new().unwrap());
        std::os::unix::fs::symlink(fixture("fake-opt"), sandbox.path("fake-opt")).unwrap();
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn script(&self, name: &str, body: &str) {
        // A file that this process had open for writing could be busy when another test forks.
        self.write("script.txt", format!("#!/bin/sh\n{body}\n"));
        self.shell(&format!("install -m 755 script.txt '{name}'"));
    }

    /// A script behind a program. Under a compiler's name `blame` replays that, as it would no script.
    pub fn compiler(&self, name: &str, body: &str) {
        self.script(&format!("{name}.sh"), body);
        let source = format!(
            "#include <unistd.h>\nint main(int n, char **words) {{ return execv({:?}, words); }}",
            self.path(&format!("{name}.sh"))
        );
        self.write("shim.txt", source);
        self.shell(&format!("cc -xc shim.txt -o '{name}'"));
    }

    /// The same for `real`, which fails unless what it writes with `-g` is the file `plain.o`.
    pub fn comparing_compiler(&self, name: &str, real: &str) {
        let body = format!(
            r#"{real} "$@" || exit
               case " $* " in *" -g0 "* | *" -E "* | *" -emit-llvm "*) exit 0 ;; esac
               for word; do [ "$last" != -o ] || cmp plain.o "$word" >&2 || exit; last=$word; done"#
        );
        self.compiler(name, &body);
    }

    /// Compiles a C fixture to `./tool`.
    pub fn build_tool(&self, source: &str, flags: &str) {
        let source = fixture(source).display().to_string();
        let source = shlex::try_quote(&source).unwrap();
        self.shell(&format!("cc -fno-builtin {flags} {source} -o tool"));
    }

    /// Runs a script that must succeed, with `dbgstress` on its `PATH`, and returns what it prints.
    #[track_caller]
    pub fn shell(&self, script: &str) -> String {
        let binary = Path::new(env!("CARGO_BIN_EXE_dbgstress"));
        let path = std::env::var("PATH").unwrap();
        let output = Command::new("sh")
            .args(["-ec", script])
            .env(
                "PATH",
                format!("{}:{path}", binary.parent().unwrap().display()),
            )
            .current_dir(self.0.path())
            .output()
            .unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(output.status.success(), "{script}\n{stdout}\n{stderr}");
        stdout
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// `args` are split as a shell would split them.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dbgstress"));
        command
            .args(shlex::split(args).unwrap())
            .current_dir(self.0.path());
        command
    }

    #[track_caller]
    pub fn exits(&self, status: i32, args: &str) -> Output {
        let output = self.command(args).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(
            output.status.code(),
            Some(status),
            "{args}\n{stdout}\n{stderr}"
        );
        Output { stdout, stderr }
    }

    #[track_caller]
    pub fn ok(&self, args: &str) -> Output {
        self.exits(0, args)
    }

    #[track_caller]
    pub fn refuses(&self, args: &str, cause: &str) {
        assert_contains(&self.exits(2, args).stderr, cause);
    }

    /// Runs `dbgstress run` into a new folder, and returns its points.
    #[track_caller]
    pub fn run(&self, args: &str) -> Vec<Value> {
        let _ = fs::remove_dir_all(self.path("out"));
        self.ok(&format!("run --out out {args}"));
        self.points("out")
    }

    pub fn points(&self, folder: &str) -> Vec<Value> {
        let lines = self.read(&format!("{folder}/results.jsonl"));
        lines
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The growth class that the last [`run`](Self::run) found.
    #[track_caller]
    pub fn class(&self, workload: &str, subject: &str, metric: &str) -> String {
        let growth = self.json("out/growth.json");
        let is_it = |fit: &&Value| {
            fit["workload"] == workload && fit["subject"] == subject && fit["metric"] == metric
        };
        let fit = growth["fits"]
            .as_array()
            .unwrap()
            .iter()
            .find(is_it)
            .unwrap();
        fit["class"].as_str().unwrap().to_owned()
    }
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/cli/fixtures")
        .join(name)
}

#[track_caller]
pub fn number(point: &Value, field: &str) -> u64 {
    point[field]
        .as_u64()
        .unwrap_or_else(|| panic!("no {field} in {point}"))
}

#[track_caller]
pub fn assert_contains(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no `{wanted}` in:\n{text}");
}

#[track_caller]
pub fn wait_until(condition: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}
