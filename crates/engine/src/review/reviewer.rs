//! Going through a game's shots.

use battleship_rules::{CellSet, Chart, Knowledge, RuleSet, Seat, Torpedo, TurnRule, View};

use super::judgement::{Alternatives, Judgement};
use super::need::{hits_needed, shots_needed};
use super::par::{self, Par};
use super::reason::Flaw;
use super::totals::Review;
use super::turn::{Step, Turn};
use crate::aim::{Aim, Appraisal};
use crate::effort::Effort;
use crate::learn::Belief;
use crate::odds::Odds;

/// Reviews games under one rule set. Under house rules it takes a moment to make, since it measures their par.
#[derive(Clone, Debug)]
pub struct Reviewer {
    belief: Belief,
    par: Par,
    /// The misses from the empty board: by the par, and by the fitted weights.
    par_misses: f64,
    fitted_misses: f64,
    is_rough: bool,
}

impl Reviewer {
    /// A reviewer for these rules.
    pub fn new(rules: &RuleSet) -> Self {
        let hits = rules.fleet_cells() as f64;
        // No game can be played under rules whose fleet does not fit.
        let par = Par::of(rules).unwrap_or(Par {
            shots: hits,
            is_measured: false,
        });
        Self {
            belief: Belief::neutral(rules),
            par,
            par_misses: par.shots - hits,
            fitted_misses: par::fitted(rules).unwrap_or(par.shots) - hits,
            is_rough: !par.is_measured || rules.turn() == TurnRule::Salvo,
        }
    }

    /// The shots that `hard` needs, on average, to sink a random fleet, with no limit on torpedoes.
    pub fn par(&self) -> f64 {
        self.par.shots
    }

    /// As [`Review::of`], for a game under the reviewer's rules. It tells `progress` how many shots it has judged so
    /// far.
    pub fn review(&self, view: &View, seat: Seat, progress: impl FnMut(usize)) -> Review {
        self.review_salvos(view.chart(seat), salvos(view, seat), progress)
    }

    /// Reviews a lone hunter's chart, in which every salvo is a [full one](RuleSet::full_salvo). Some fleet must
    /// explain the chart, as [`Odds::of`] checks.
    pub fn review_hunt(&self, chart: &Chart) -> Review {
        let salvos = chart.shots().chunks(chart.rules().full_salvo());
        self.review_salvos(chart, salvos.collect(), |_| ())
    }

    fn review_salvos(
        &self,
        chart: &Chart,
        salvos: Vec<&[Torpedo]>,
        mut progress: impl FnMut(usize),
    ) -> Review {
        let effort = Effort::for_each_of(salvos.len());
        let mut shots = Vec::new();
        for salvo in salvos {
            shots.extend(self.judge(chart.after(shots.len()), salvo, effort));
            progress(shots.len());
        }
        let known = Knowledge::from(chart);
        let aim = Aim::new(&known, &self.belief);
        Review {
            par: self.par.shots,
            left: self.needed(&known, aim.shortlist(&[]), aim.appraise(&[]).as_ref()),
            is_rough: self.is_rough,
            shots,
        }
    }

    fn judge(&self, before: Chart, salvo: &[Torpedo], effort: Effort) -> Vec<Judgement> {
        let Some(odds) = Odds::with_effort(&Knowledge::from(&before), effort) else {
            return Vec::new();
        };
        let turn = Turn::new(&before, &odds, &self.belief);
        let fired: CellSet = salvo.iter().map(|torpedo| torpedo.cell()).collect();
        let steps = turn.steps(fired);
        let Some(Step { losses, .. }) = steps.first() else {
            return Vec::new();
        };
        let needed = self.needed(odds.known(), losses.shortlist, losses.appraisal.as_ref());
        let likeliest = odds.likeliest_of(before.open() - fired);
        let first = before.shots().len();

        let judge = |&torpedo: &Torpedo| {
            let cell = torpedo.cell();
            let index = steps.iter().position(|step| step.cell == cell)?;
            let others = fired - cell.into();
            let option = turn.judge(cell, &steps[index].losses, others);
            let remedies = option.flaw.map_or(CellSet::EMPTY, Flaw::remedies);
            let better = turn.better(&steps[..index], &steps[index], fired, remedies);
            let likelier = likeliest.filter(|&other| odds.at(other) > odds.at(cell));
            Some(Judgement {
                torpedo,
                odds: odds.clone(),
                best: likelier.unwrap_or(cell),
                better: better.unwrap_or(cell),
                option,
                alternatives: Alternatives::new(before.clone(), others),
                salvo: first..first + salvo.len(),
                needed,
            })
        };
        salvo.iter().filter_map(judge).collect()
    }

    /// The fitted need, corrected so that it is par on the empty board, and less so as the hunt goes on.
    fn needed(&self, known: &Knowledge, best: CellSet, appraisal: Option<&Appraisal>) -> f64 {
        let hits = hits_needed(known);
        let Some(choice) = best
            .iter()
            .chain(known.open().iter())
            .next()
            .filter(|_| hits > 0.0)
        else {
            return 0.0;
        };
        let misses = shots_needed(known, appraisal, choice) - hits;
        let still_to_come = (misses / self.fitted_misses.max(f64::MIN_POSITIVE)).min(1.0);
        hits + misses + (self.par_misses - self.fitted_misses) * still_to_come
    }
}

impl Review {
    /// Reviews the shots that a seat fired. It needs no fleet, and the game need not be over. A seat that has not
    /// fired has an empty review.
    pub fn of(view: &View, seat: Seat) -> Self {
        Reviewer::new(view.rules()).review(view, seat, |_| ())
    }
}

/// The shots that were fired together.
fn salvos(view: &View, seat: Seat) -> Vec<&[Torpedo]> {
    let mut salvos = Vec::new();
    for round in view.rounds().iter().filter(|round| round.thrower() == seat) {
        if view.rules().turn() == TurnRule::Salvo {
            salvos.push(round.torpedoes());
        } else {
            salvos.extend(round.torpedoes().chunks(1));
        }
    }
    salvos
}
