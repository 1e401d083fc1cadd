//! An expression flattened for speed: a few instructions that work on one running value.

use super::{Evaluation, Expr, Failure, Operator, Value};
use crate::program::CounterId;
use crate::state::Role;
use crate::vocabulary::MOST_FACT_ARGS;
use crate::{Figure, Ruleset, Scene};

#[derive(Clone, Debug, Default)]
pub(crate) struct Code(Vec<Instruction>, pub Shortcut);

/// Most expressions are just one thing, which needs no loop.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Shortcut {
    #[default]
    None,
    Constant(i32),
    Role(Role),
    /// The formula's only roll.
    Roll,
    /// A fact with no arguments.
    Fact(usize),
}

#[derive(Clone, Debug)]
#[repr(u8)]
enum Instruction {
    Load(Operand),
    Roll(usize),
    Amount,
    Counter(CounterId),
    Fact(usize, [Operand; MOST_FACT_ARGS]),
    BareFact(usize),
    Not,
    /// `and` and `or`: if the value is already `decided`, the right side is skipped.
    Skip {
        decided: i32,
        count: usize,
    },
    Equals(i32),
    WithNumber(Operator, i32),
    With(Operator, Code),
    /// Anything else, which is worked out as it stands.
    Tree(Box<Expr>),
}

/// A constant or a role, read without a branch: `fixed | (role & mask)`.
#[derive(Clone, Copy, Debug)]
struct Operand {
    fixed: i32,
    mask: i32,
    role: Role,
}

impl Operand {
    fn can_be(expr: &Expr) -> bool {
        matches!(expr, Expr::Role(_) | Expr::OwnTarget | Expr::Absent) || expr.constant().is_some()
    }

    fn of(expr: &Expr) -> Operand {
        let role = |role| Operand { fixed: 0, mask: -1, role };
        match expr {
            Expr::Role(which) => role(*which),
            Expr::OwnTarget => role(Role::Target),
            _ => Operand { fixed: expr.constant().unwrap_or(0), mask: 0, role: Role::Actor },
        }
    }

    #[inline(always)]
    fn read<R: Ruleset>(&self, scene: &Scene<R>) -> i32 {
        self.fixed | (Figure::pack(scene.roles.get(self.role)) & self.mask)
    }
}

#[inline(always)]
fn bare_fact<R: Ruleset>(scene: &Scene<R>, fact: usize) -> i32 {
    (scene.game.vocabulary.facts[fact])(scene, Default::default())
}

impl Code {
    pub fn of(expr: &Expr) -> Code {
        let mut code = Code::default();
        code.add(expr);
        code.1 = match code.0[..] {
            [Instruction::Load(Operand { fixed, mask: 0, .. })] => Shortcut::Constant(fixed),
            [Instruction::Load(Operand { role, .. })] => Shortcut::Role(role),
            [Instruction::Roll(0)] => Shortcut::Roll,
            [Instruction::BareFact(fact)] => Shortcut::Fact(fact),
            _ => Shortcut::None,
        };
        code
    }

    fn add(&mut self, expr: &Expr) {
        let instruction = match expr {
            Expr::Roll(index) => Instruction::Roll(*index),
            Expr::Amount => Instruction::Amount,
            Expr::Counter(counter) => Instruction::Counter(*counter),
            Expr::Fact(fact, args) if args.is_empty() => Instruction::BareFact(*fact),
            Expr::Fact(fact, args) if args.iter().all(Operand::can_be) => {
                let operand = |index| Operand::of(args.get(index).unwrap_or(&Expr::Absent));
                Instruction::Fact(*fact, std::array::from_fn(operand))
            }
            Expr::Not(inner) => {
                self.add(inner);
                Instruction::Not
            }
            Expr::Binary(operator, sides) => return self.add_binary(*operator, sides),
            _ if Operand::can_be(expr) => Instruction::Load(Operand::of(expr)),
            _ => Instruction::Tree(Box::new(expr.clone())),
        };
        self.0.push(instruction);
    }

    fn add_binary(&mut self, operator: Operator, [left, right]: &[Expr; 2]) {
        let swaps = matches!(operator, Operator::Min | Operator::Max) && left.constant().is_some();
        let (left, right) = if swaps { (right, left) } else { (left, right) };
        self.add(left);
        match (operator, right.constant()) {
            (Operator::And | Operator::Or, _) => {
                let (decided, right) = (i32::from(operator == Operator::Or), Code::of(right));
                // In `a and b and c`, a false `a` skips to the end in one go.
                let end = self.0.len();
                for (index, earlier) in self.0.iter_mut().enumerate() {
                    if let Instruction::Skip { decided: same, count } = earlier
                        && *same == decided
                        && index + 1 + *count == end
                    {
                        *count += 1 + right.0.len();
                    }
                }
                self.0.push(Instruction::Skip { decided, count: right.0.len() });
                self.0.extend(right.0);
            }
            (Operator::Equal, Some(number)) => self.0.push(Instruction::Equals(number)),
            (_, Some(number)) => self.0.push(Instruction::WithNumber(operator, number)),
            (_, None) => self.0.push(Instruction::With(operator, Code::of(right))),
        }
    }

    /// The value of one that has a shortcut and rolls nothing.
    #[inline(always)]
    pub fn at_once<R: Ruleset>(&self, scene: &Scene<R>) -> Option<i32> {
        match self.1 {
            Shortcut::Constant(value) => Some(value),
            Shortcut::Role(role) => Some(Figure::pack(scene.roles.get(role))),
            Shortcut::Fact(fact) => Some(bare_fact(scene, fact)),
            Shortcut::None | Shortcut::Roll => None,
        }
    }

    /// `rolls` has the total of each of the formula's rolls.
    #[inline(always)]
    pub fn run<R: Ruleset>(&self, scene: &Scene<R>, rolls: &[i32]) -> Result<i32, Failure> {
        let (mut value, mut rest) = (0, self.0.iter());
        while let Some(instruction) = rest.next() {
            value = match instruction {
                Instruction::Load(operand) => operand.read(scene),
                Instruction::Roll(index) => rolls[*index],
                Instruction::Amount => scene.roles.amount,
                Instruction::Counter(counter) => scene.state.counters[counter.index()],
                Instruction::Fact(fact, [first, second]) => {
                    let args = [Value(first.read(scene)), Value(second.read(scene))];
                    (scene.game.vocabulary.facts[*fact])(scene, args)
                }
                Instruction::BareFact(fact) => bare_fact(scene, *fact),
                Instruction::Not => value ^ 1,
                Instruction::Tree(expr) => Evaluation::new(scene, rolls).value(expr)?,
                Instruction::Skip { decided, count } => {
                    if value == *decided {
                        // Often the right side is all that is left.
                        match rest.as_slice().get(*count..) {
                            Some([]) | None => break,
                            Some(after) => rest = after.iter(),
                        }
                    }
                    value
                }
                Instruction::Equals(number) => i32::from(value == *number),
                Instruction::WithNumber(operator, number) => operator.apply(value, *number)?,
                Instruction::With(operator, right) => {
                    operator.apply(value, right.run_apart(scene, rolls)?)?
                }
            };
        }
        Ok(value)
    }

    #[inline(never)]
    fn run_apart<R: Ruleset>(&self, scene: &Scene<R>, rolls: &[i32]) -> Result<i32, Failure> {
        self.run(scene, rolls)
    }
}
