use crate::search::Ranking;

pub(crate) fn is_answered(ranking: &Ranking) -> bool {
    ranking.candidates.first().is_some_and(|best| best.logit.map_or(best.coverage > 0.6, |logit| logit > -3.0))
}
