//! Describes the machine that programs run on.

use sysinfo::{CpuRefreshKind, MemoryRefreshKind, RefreshKind, System};

use crate::model::Machine;

pub(crate) fn machine() -> Machine {
    let wanted = RefreshKind::nothing()
        .with_cpu(CpuRefreshKind::nothing())
        .with_memory(MemoryRefreshKind::nothing().with_ram());
    let system = System::new_with_specifics(wanted).ok();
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
