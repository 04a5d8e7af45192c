//! One player's turn.

use crate::battle_error::BattleError;
use crate::cell::Cell;
use crate::rule_options::TurnRule;
use crate::seat::Seat;
use crate::torpedo::{Answer, Torpedo};

/// One player's turn: as many torpedoes as the turn rule allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    thrower: Seat,
    /// The most torpedoes that the round can hold, however they land.
    limit: usize,
    ends_on_miss: bool,
    torpedoes: Vec<Torpedo>,
}

impl Round {
    /// `due` is the size of the salvo, under that rule.
    pub(crate) fn new(thrower: Seat, rule: TurnRule, due: usize) -> Self {
        let limit = match rule {
            TurnRule::Single => 1,
            TurnRule::SecondOnHit => 2,
            TurnRule::UntilMiss => usize::MAX,
            TurnRule::Salvo => due,
        };
        Self {
            thrower,
            limit,
            ends_on_miss: rule != TurnRule::Salvo,
            torpedoes: Vec::new(),
        }
    }

    /// Whose turn it was.
    pub fn thrower(&self) -> Seat {
        self.thrower
    }

    /// Its torpedoes, in the order thrown.
    pub fn torpedoes(&self) -> &[Torpedo] {
        &self.torpedoes
    }

    pub(crate) fn check_room(&self) -> Result<(), BattleError> {
        if self.torpedoes.len() >= self.limit {
            Err(BattleError::RoundFull(self.limit))
        } else if self.ends_on_miss
            && self
                .torpedoes
                .last()
                .is_some_and(|last| !last.answer().is_hit())
        {
            Err(BattleError::RoundMissed)
        } else {
            Ok(())
        }
    }

    pub(crate) fn add_torpedo(
        &mut self,
        cell: Cell,
        answer: Answer,
    ) -> Result<Torpedo, BattleError> {
        self.check_room()?;
        let torpedo = Torpedo::new(cell, answer);
        self.torpedoes.push(torpedo);
        Ok(torpedo)
    }

    /// Takes back the last torpedo. The only one leaves with its round.
    pub(crate) fn remove_torpedo(&mut self) -> Result<Torpedo, BattleError> {
        let others_stay = self.torpedoes.len() > 1;
        self.torpedoes
            .pop_if(|_| others_stay)
            .ok_or(BattleError::RoundEmpty)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn throw(round: &mut Round, answer: Answer) -> Result<Torpedo, String> {
        round
            .add_torpedo(Cell::from_index(0), answer)
            .map_err(|error| error.to_string())
    }

    #[test]
    fn a_torpedo_round_throws_one_or_two() {
        let mut round = Round::new(Seat::First, TurnRule::SecondOnHit, 1);
        throw(&mut round, Answer::Hit(None)).unwrap();
        throw(&mut round, Answer::Hit(None)).unwrap();
        assert_eq!(
            throw(&mut round, Answer::Miss).unwrap_err(),
            "a round throws at most 2 under these rules"
        );
        round.remove_torpedo().unwrap();
        assert_eq!(
            round.remove_torpedo().unwrap_err().to_string(),
            "a round throws at least 1 torpedo"
        );
        assert_eq!(round.torpedoes().len(), 1);
    }

    #[test]
    fn a_miss_earns_no_second_torpedo() {
        let mut round = Round::new(Seat::First, TurnRule::SecondOnHit, 1);
        throw(&mut round, Answer::Miss).unwrap();
        assert_eq!(
            throw(&mut round, Answer::Miss).unwrap_err(),
            "a round ends at its first miss"
        );
    }
}
