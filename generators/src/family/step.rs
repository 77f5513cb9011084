//! The text of one step: its pieces with their marks filled in.

use super::Language;
use super::part::{Operand, Piece};
use super::pieces::Looping;

const RETURN: &str = "return acc";

/// What the operands stand for at one place in a program.
#[derive(Clone)]
pub struct Scope {
    pub language: Language,
    /// The number of the step, as an expression.
    pub number: &'static str,
    /// What ends the step's fresh names.
    pub suffix: &'static str,
    pub last: String,
    pub previous: Option<String>,
    pub earlier: Option<String>,
    pub in_loop: bool,
    /// The statement that returns `acc`.
    pub exit: &'static str,
}

/// A step's lines, indented from its own margin.
pub struct Step {
    pub opening: Vec<String>,
    /// The ends of the blocks that are still open, innermost first.
    pub closing: Vec<String>,
    /// The scope inside those blocks.
    pub inside: Scope,
}

impl Scope {
    /// The scope at the top of a function.
    pub fn new(language: Language) -> Scope {
        Scope {
            language,
            number: "1",
            suffix: "",
            last: "x".into(),
            previous: None,
            earlier: None,
            in_loop: false,
            exit: RETURN,
        }
    }

    /// The scope of a step that the template writes out for each `k`.
    pub fn repeated(&self) -> Scope {
        Scope {
            number: "{{ k }}",
            suffix: "{{ k }}",
            ..self.clone()
        }
    }

    /// The operand as an expression of type `u64`.
    pub fn value(&self, operand: Operand) -> String {
        match operand {
            Operand::Constant if self.number == "i" => "i".into(),
            Operand::Constant => format!("{}{}", self.number, self.language.spell("ull", "u64")),
            _ => self.place(operand).into(),
        }
    }

    fn place(&self, operand: Operand) -> &str {
        // Only a step that has a `k` can name the k-th value.
        let earlier = self.earlier.as_deref().filter(|_| !self.suffix.is_empty());
        match operand {
            Operand::Input => "x",
            Operand::Last => &self.last,
            Operand::Previous => self.previous.as_deref().unwrap_or("acc"),
            Operand::Earlier => earlier.unwrap_or(&self.last),
            Operand::Constant | Operand::Total => "acc",
            Operand::State => "state",
        }
    }

    /// The step made of `pieces`, each with the stem of its fresh names.
    pub fn step(&self, pieces: &[(String, Piece)]) -> Step {
        let mut step = Step {
            opening: Vec::new(),
            closing: Vec::new(),
            inside: self.clone(),
        };
        for (stem, piece) in pieces {
            let name = format!("{stem}{}", self.suffix);
            let text = step.inside.fill(*piece, stem, &name);
            match text.split_once(" $rest ") {
                Some((opening, closing)) => step.open(opening, closing),
                None => step.push(&text),
            }
            if piece.kind.names_value(self.language) {
                step.inside.last = name;
            }
            match piece.kind.looping() {
                Looping::No => {}
                Looping::Yes | Looping::Briefly => step.inside.in_loop = true,
                Looping::Hidden => (step.inside.in_loop, step.inside.exit) = (false, RETURN),
            }
        }
        step
    }

    fn fill(&self, piece: Piece, stem: &str, name: &str) -> String {
        let exit = |statement| {
            if self.in_loop { statement } else { self.exit }
        };
        (piece.kind.text(self.language))
            .replace("$v", &self.value(piece.operand))
            .replace("$place", self.place(piece.operand))
            .replace("$k", self.number)
            .replace("$new", name)
            .replace("$own", &format!("own_{name}"))
            .replace("$item", &item_name(stem))
            .replace(
                "$index",
                if self.suffix.is_empty() {
                    "{{ n }}"
                } else {
                    self.suffix
                },
            )
            .replace("$return", self.exit)
            .replace("$break", exit("break"))
            .replace("$continue", exit("continue"))
    }
}

/// What the items of the piece with `stem` are called.
pub fn item_name(stem: &str) -> String {
    format!("item_{stem}")
}

impl Step {
    /// Adds a line inside the open blocks.
    pub fn push(&mut self, line: &str) {
        self.opening.push(self.indented(line));
    }

    pub fn open(&mut self, opening: &str, closing: &str) {
        self.push(opening);
        self.closing.insert(0, self.indented(closing));
    }

    /// Its lines, with every block closed.
    pub fn lines(self) -> Vec<String> {
        [self.opening, self.closing].concat()
    }

    fn indented(&self, line: &str) -> String {
        "  ".repeat(self.closing.len()) + line
    }
}
