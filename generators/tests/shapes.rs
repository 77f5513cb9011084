//! What holds for every shape.

use dbgstress_generators::{Params, Shape};
use dbgstress_ir::Syntax;

fn text(shape: Shape, size: u32, seed: u64, params: &Params) -> String {
    let mut bytes = Vec::new();
    dbgstress_ir::write(
        &shape.generate(size, seed, params).unwrap(),
        Syntax::Intrinsics,
        &mut bytes,
    )
    .unwrap();
    String::from_utf8(bytes).unwrap()
}

fn params(name: &str, value: u32) -> Params {
    let mut params = Params::default();
    params.set(name, value).unwrap();
    params
}

#[test]
fn the_seed_alone_decides_the_bytes() {
    for &shape in Shape::ALL {
        for size in [1, 2, 9] {
            let with_seed = |seed| text(shape, size, seed, &Params::default());
            assert_eq!(with_seed(1), with_seed(1), "{shape:?}");
            assert_ne!(with_seed(1), with_seed(2), "{shape:?}");
        }
    }
}

#[test]
fn parameters_set_the_variables_and_the_length_of_inlined_at_chains() {
    for &shape in Shape::ALL {
        let count =
            |needle: &str, params: Params| text(shape, 5, 0, &params).matches(needle).count();
        assert_eq!(count("!DILocalVariable", params("variables", 7)), 7);
        assert_eq!(
            count("distinct !DILocation", params("inline-depth", 6)),
            6 * count("distinct !DILocation", params("inline-depth", 1))
        );
    }
}

#[test]
fn limits_are_refused_by_name() {
    let refusal = |size, params: Params| {
        Shape::ALL[0]
            .generate(size, 0, &params)
            .unwrap_err()
            .to_string()
    };
    assert!(refusal(0, Params::default()).contains("1 to 1048576"));
    assert!(refusal(u32::MAX, Params::default()).contains("1 to 1048576"));
    assert!(refusal(1000, params("inline-depth", 100_000)).contains("past the limit"));
    assert!(
        Params::default()
            .set("variables", 0)
            .unwrap_err()
            .to_string()
            .contains("1 to 10000")
    );
    assert!(
        Params::default()
            .set("depth", 1)
            .unwrap_err()
            .to_string()
            .contains("inline-depth")
    );
}
