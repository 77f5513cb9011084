//! The `dbgstress` command.

#[global_allocator]
static ALLOCATOR: dbgstress::CountingAllocator = dbgstress::CountingAllocator;

fn main() -> std::process::ExitCode {
    dbgstress::main()
}
