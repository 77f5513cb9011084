//! Describes the machine that programs run on.

use sysinfo::{CpuRefreshKind, MemoryRefreshKind, RefreshKind, System};

use crate::model::Machine;

fn system() -> Option<System> {
    let wanted = RefreshKind::nothing()
        .with_cpu(CpuRefreshKind::nothing())
        .with_memory(MemoryRefreshKind::nothing().with_ram());
    System::new_with_specifics(wanted).ok()
}

/// The memory of this machine, or of its container.
pub(crate) fn usable_memory_bytes() -> Option<u64> {
    let system = system()?;
    let total =
        (system.cgroup_limits()).map_or(system.total_memory(), |limits| limits.total_memory);
    (total > 0).then_some(total)
}

pub(crate) fn machine() -> Machine {
    let system = system();
    let cpu = system.as_ref().and_then(|system| system.cpus().first());
    Machine {
        os: System::long_os_version().unwrap_or(std::env::consts::OS.to_owned()),
        arch: std::env::consts::ARCH.to_owned(),
        cpu: cpu
            .map(|cpu| cpu.brand().trim().to_owned())
            .unwrap_or_default(),
        cores: super::cores(),
        memory_bytes: system.as_ref().map_or(0, System::total_memory),
    }
}
