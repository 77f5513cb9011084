//! Checks the interpreter against `lli`, which is given the same arguments and answers.

use dbgstress_ir::internal::{Execution, Stop, World, execute};
use dbgstress_passes::{Cleanup, Options, Pass};

use super::tool;
use crate::{after, shape, text_of};

/// Each callee prints its operand and gives the next answer. `main` prints each result.
const RUNTIME: &str = r#"
@format = constant [4 x i8] c"%u\0A\00"
@next = global i32 0
declare i32 @printf(ptr, ...)
define i32 @get(i32 %operand) {
  call i32 (ptr, ...) @printf(ptr @format, i32 %operand)
  %index = load i32, ptr @next
  %following = add i32 %index, 1
  store i32 %following, ptr @next
  %slot = getelementptr i32, ptr @answers, i32 %index
  %answer = load i32, ptr %slot
  ret i32 %answer
}
define void @use(i32 %operand) {
  call i32 @get(i32 %operand)
  ret void
}
define i1 @ask(i32 %operand) {
  %answer = call i32 @get(i32 %operand)
  %bit = trunc i32 %answer to i1
  ret i1 %bit
}
"#;

#[test]
#[ignore = "needs lli-22"]
fn lli_makes_the_same_calls_and_returns_the_same() {
    for seed in 0..60 {
        let module = after(
            &shape("random", 50, seed),
            &[Pass::StripDebug],
            Options::new(Cleanup::Off),
        );
        let (context, functions) = module.parts();
        let run = |world| {
            execute(
                context,
                &functions[0],
                &World::new(context, &functions[0], world),
                1 << 20,
            )
        };
        let executions: Vec<Execution> = (0..12).map(run).collect();
        assert!(
            executions
                .iter()
                .all(|execution| execution.stop == Stop::Finished && execution.modelled.is_none())
        );

        let effects = || executions.iter().flat_map(|execution| &execution.effects);
        let answers: Vec<String> = effects()
            .map(|effect| format!("i32 {}", effect.answer as i32))
            .collect();
        let is_replaced = |line: &&str| line.starts_with("declare") && !line.contains("@llvm.");
        let mut program: String = text_of(&module)
            .split_inclusive('\n')
            .filter(|line| !is_replaced(line))
            .collect();
        program += &format!(
            "{RUNTIME}@answers = constant [{} x i32] [{}]\ndefine i32 @main() {{\n",
            answers.len(),
            answers.join(", ")
        );
        for (number, execution) in executions.iter().enumerate() {
            let [x, y] = [0, 1].map(|position| execution.arguments[position] as i32);
            program += &format!(
                "%result{number} = call i32 @f(i32 {x}, i32 {y})\ncall void @use(i32 %result{number})\n"
            );
        }
        let expected: String = effects()
            .map(|effect| format!("{}\n", effect.operands[0].unwrap()))
            .collect();
        assert_eq!(
            tool("lli-22", &[], &(program + "ret i32 0\n}\n")),
            expected,
            "seed {seed}"
        );
    }
}
