#pragma once

// Estimates share noise when their trials share a run or lie close in time, and differ in noise when the trials differ
// in number or length. Shuffles of the labels cannot see that, so each model is held against the design itself.

#include "core/methods/model_set.h"
#include "core/methods/nulls/schedule.h"

namespace voxicon {

struct AnalysisPlan;

/// The ways to make data that keeps a design's noise.
enum class NullKind {
    flips,  ///< Whole runs get random signs, about their own means.
    ownRuns ///< Labels are shuffled among stimuli that have the same runs.
};
constexpr std::array nullKinds{NullKind::flips, NullKind::ownRuns};

/// What one participant's design, or their average, has in common with one model.
struct Resemblance {
    std::array<double, aspects.size()> correlations{notAvailable, notAvailable, notAvailable, notAvailable};
    std::array<bool, aspects.size()> found{};
    std::array<bool, nullKinds.size()> nulls{}; ///< A participant also needs those of the average.
    NullKind setsChance = NullKind::ownRuns;
    bool blind = false; ///< Such a null would only ever give the true score again.

    [[nodiscard]] double correlation(Aspect aspect) const { return correlations[static_cast<int>(aspect)]; }
    [[nodiscard]] bool in(Aspect aspect) const { return found[static_cast<int>(aspect)]; }
    [[nodiscard]] bool needs(NullKind kind) const { return nulls[static_cast<int>(kind)]; }
    [[nodiscard]] bool any() const { return nulls[0] || nulls[1]; }
};

/// For one model.
struct DesignCheck {
    std::vector<Resemblance> participants;
    Resemblance average;

    /// Nothing stands for all participants together.
    [[nodiscard]] const Resemblance& of(std::optional<int> participant) const {
        return participant ? participants[*participant] : average;
    }
    [[nodiscard]] bool anywhere() const { return std::ranges::any_of(participants, &Resemblance::any); }
    [[nodiscard]] std::size_t bytes() const { return sizeof(Resemblance) * (participants.size() + 1); }
};

/// For each of the plan's models. It reads no brain data. With folds, only pairs of stimuli in different ones count.
/// Of more stimuli than a matrix can hold, it takes an even sample.
[[nodiscard]] std::vector<DesignCheck> checkDesign(const AnalysisPlan& plan, Cache& cache);

} // namespace voxicon
