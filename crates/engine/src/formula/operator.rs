//! The binary operators: how each is written, binds, reads and computes.

use crate::Cause;

/// The ways for an expression to fail. They are apart from [`Cause`] so that results fit a register.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Failure {
    DivisionByZero,
    TooManyItems,
    TooManyLooks,
}

impl From<Failure> for Cause {
    fn from(failure: Failure) -> Cause {
        match failure {
            Failure::DivisionByZero => Cause::DivisionByZero,
            Failure::TooManyItems => Cause::Full(&"things in one collection"),
            Failure::TooManyLooks => Cause::TooManyLooks,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
    Plus,
    Minus,
    Times,
    Divided,
    Remainder,
    Min,
    Max,
}

use Operator::*;

impl Operator {
    /// The operator that stands between two operands as `token`.
    pub fn written(token: &str) -> Option<Operator> {
        Some(match token {
            "or" => Or,
            "and" => And,
            "==" => Equal,
            "!=" => Unequal,
            "<" => Less,
            "<=" => AtMost,
            ">" => More,
            ">=" => AtLeast,
            "+" => Plus,
            "-" => Minus,
            "*" => Times,
            "/" => Divided,
            "%" => Remainder,
            _ => return None,
        })
    }

    /// Higher binds tighter.
    pub fn binding(self) -> u8 {
        match self {
            Min | Max => 0,
            Or => 1,
            And => 2,
            Equal | Unequal | Less | AtMost | More | AtLeast => 3,
            Plus | Minus => 4,
            Times | Divided | Remainder => 5,
        }
    }

    /// What stands between the operands in a card's text.
    pub fn reads(self) -> &'static str {
        match self {
            Or => " or ",
            And => " and ",
            Equal => " is ",
            Unequal => " is not ",
            Less => " is less than ",
            AtMost => " is at most ",
            More => " is more than ",
            AtLeast => " is at least ",
            Plus => " + ",
            Minus => " − ",
            Times => " × ",
            Divided => " ÷ ",
            Remainder => " modulo ",
            Min => ", at most ",
            Max => ", at least ",
        }
    }

    /// Arithmetic saturates, and division rounds toward zero. True is 1 and false is 0.
    #[inline(always)]
    pub fn apply(self, left: i32, right: i32) -> Result<i32, Failure> {
        Ok(match self {
            Or => left | right,
            And => left & right,
            Equal => i32::from(left == right),
            Unequal => i32::from(left != right),
            Less => i32::from(left < right),
            AtMost => i32::from(left <= right),
            More => i32::from(left > right),
            AtLeast => i32::from(left >= right),
            Plus => left.saturating_add(right),
            Minus => left.saturating_sub(right),
            Times => left.saturating_mul(right),
            Divided | Remainder if right == 0 => return Err(Failure::DivisionByZero),
            Divided => left.saturating_div(right),
            Remainder => left.wrapping_rem(right),
            Min => left.min(right),
            Max => left.max(right),
        })
    }
}
