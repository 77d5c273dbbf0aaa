#pragma once

#include "app/figures/result_view.h"

namespace voxicon {

/// A stretch of one story's clock, in seconds.
struct StorySpan {
    int story = 0;
    double from = 0;
    double to = 0;
};

/// The words that a sample's response is predicted from.
[[nodiscard]] StorySpan heardBefore(const AnalysisPlan& plan, int sample);
[[nodiscard]] QStringList wordsIn(const Dataset& data, const StorySpan& span);
/// Such as 2:05.
[[nodiscard]] QString clockText(double seconds);

/// `responses` are those of responsesOnShow. A `moment`, which is a sample, is marked with its words' time.
[[nodiscard]] Figure timelineFigure(const AnalysisPlan& plan, const Matrix& responses, const StorySpan& span,
                                    std::optional<int> moment);
/// The beginning of the first story.
[[nodiscard]] Figure openingFigure(const ResultView& view, Cache& cache);
[[nodiscard]] QString timelineCaption(const ResultView& view);

[[nodiscard]] Figure delayFigure(const ResultView& view, Cache& cache);
[[nodiscard]] Figure drivingWordsFigure(const ResultView& view, Cache& cache);
[[nodiscard]] Figure explainableFigure(const ResultView& view, Cache& cache);

struct Passage {
    QString place; ///< Its story and time.
    QString text;
    double predicted = 0; ///< In the standard deviations of each.
    double observed = 0;
};

/// Those after which the region's held-out prediction is highest, from the top down. No two overlap.
[[nodiscard]] std::vector<Passage> drivingPassages(const ResultView& view, Cache& cache);

} // namespace voxicon
