#pragma once

#include "app/figures/result_view.h"

namespace voxicon {

/// A bar for each model, over its chance band. The axis covers at least what `earlier` did, so that it stays
/// still while the region moves.
[[nodiscard]] Figure scoreFigure(const ResultView& view, const std::optional<Axis>& earlier = {});

[[nodiscard]] Mark ceilingMark(const ScoreScale& scale, const Ceiling& ceiling, const QPointF& from, const QPointF& to);

/// The scores of the shuffles of one row, and the true score among them.
[[nodiscard]] Figure nullFigure(const ResultView& view, const ResultRow& row);

/// For the legend. An axis follows the scores, so a ceiling beyond it needs its range in words.
[[nodiscard]] Mark ceilingEntry(const ScoreScale& scale, const Ceiling& ceiling, bool givesRange);

/// Where the bars of an analysis begin: at what guessing gets, or at zero.
[[nodiscard]] double baseOfBars(const AnalysisPlan& plan);

} // namespace voxicon
