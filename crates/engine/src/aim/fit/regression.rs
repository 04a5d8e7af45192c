//! Linear least squares, by the normal equations.

pub(super) struct Regression {
    /// One for each term.
    equations: Vec<Equation>,
}

#[derive(Clone)]
struct Equation {
    /// The sums of this term's products with each term.
    left: Vec<f64>,
    /// The sum of its products with the outcome.
    right: f64,
}

impl Equation {
    fn add_multiple(&mut self, factor: f64, left: &[f64], right: f64) {
        for (sum, term) in self.left.iter_mut().zip(left) {
            *sum += factor * term;
        }
        self.right += factor * right;
    }
}

impl Regression {
    pub fn new(terms: usize) -> Self {
        let empty = Equation {
            left: vec![0.0; terms],
            right: 0.0,
        };
        Self {
            equations: vec![empty; terms],
        }
    }

    pub fn observe(&mut self, terms: &[f64], outcome: f64) {
        for (equation, &term) in self.equations.iter_mut().zip(terms) {
            // Most terms are zero, since a game reaches few of the stages.
            if term != 0.0 {
                equation.add_multiple(term, terms, outcome);
            }
        }
    }

    /// The observations of both.
    pub fn merged(mut self, other: Self) -> Self {
        for (own, other) in self.equations.iter_mut().zip(other.equations) {
            own.add_multiple(1.0, &other.left, other.right);
        }
        self
    }

    /// Pulls a term's coefficient toward a value, as a ridge of this strength.
    pub fn hold(&mut self, term: usize, toward: f64, strength: f64) {
        let equation = &mut self.equations[term];
        equation.left[term] += strength;
        equation.right += strength * toward;
    }

    /// Each term's coefficient, by Gauss-Jordan elimination. With every term held the matrix is positive definite, so
    /// it needs no pivoting.
    pub fn solve(mut self) -> Vec<f64> {
        for term in 0..self.equations.len() {
            let pivot = self.equations[term].clone();
            for (index, equation) in self.equations.iter_mut().enumerate() {
                if index != term && equation.left[term] != 0.0 {
                    let factor = equation.left[term] / pivot.left[term];
                    equation.add_multiple(-factor, &pivot.left, pivot.right);
                }
            }
        }
        let equations = self.equations.iter().enumerate();
        equations
            .map(|(term, equation)| equation.right / equation.left[term])
            .collect()
    }
}
