//! Refusing every write outside the scratch folder, with Linux's Landlock. Elsewhere, and on kernels without it,
//! nothing is refused.

use std::path::Path;

/// What the system's refusal is called, in the messages of each language.
const REFUSALS: [&str; 5] =
    ["permission denied", "accessdenied", "unauthorizedaccess", "readonly database", "cross-device link"];

/// Whether standard error tells of a write that may have been refused by us.
pub fn is_refusal(stderr: &str) -> bool {
    let stderr = stderr.to_lowercase();
    cfg!(target_os = "linux") && REFUSALS.iter().any(|words| stderr.contains(words))
}

/// Runs `start` on a thread that can write only in `scratch`. A process inherits that from the thread that starts it.
#[cfg(target_os = "linux")]
pub fn confined<T: Send>(scratch: &Path, project: &Path, start: impl FnOnce() -> T + Send) -> std::io::Result<T> {
    use landlock::{ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};

    // The third version is the first that knows of truncating.
    let writes = AccessFs::from_write(ABI::V3);
    // Processes share locks through /dev/shm, as Python's multiprocessing does.
    let devices = ["/dev/null", "/dev/shm"].map(Path::new).into_iter().filter(|device| !project.starts_with(device));
    let confine = || {
        let rules = path_beneath_rules(devices.chain([scratch]), writes);
        Ruleset::default().handle_access(writes)?.create()?.add_rules(rules)?.restrict_self()
    };
    std::thread::scope(|scope| {
        let started = scope.spawn(|| confine().map(|_| start()).map_err(std::io::Error::other));
        started.join().expect("starting a process does not panic")
    })
}

#[cfg(not(target_os = "linux"))]
pub fn confined<T>(_scratch: &Path, _project: &Path, start: impl FnOnce() -> T) -> std::io::Result<T> {
    Ok(start())
}
