#pragma once

#include "core/base/matrix.h"
#include "core/stats/draws.h"
#include "core/stats/group_map.h"

#include <cmath>
#include <memory>

namespace voxicon {

/// Equal scores may differ by this much after rounding; a draw that equals the true score counts against it.
constexpr double sameScore = 1e-12;

/// How a score stands among those of data that keeps the design's noise.
struct DesignNull {
    bool applies = false;    ///< The design resembles the model.
    bool setsChance = false; ///< Unless it is blind only by one participant's bad luck.
    bool blind = false;      ///< And nothing in the design could tell the model from noise.
    double p = notAvailable;
    double leastP = notAvailable; ///< The smallest that it could have been.
    double chance = notAvailable;
    double threshold = notAvailable; ///< The 95th percentile.
};

/// A score, and how it stands so far against the three sources of chance: stimuli, design and participants.
struct Score {
    double value = notAvailable;
    /// What is tested, and what the rest is about. Beyond a covariate, it is not the value.
    double statistic = notAvailable;
    bool isBeyond = false;
    bool stimuliOnly = false;
    double baseline = notAvailable; ///< On noise; NaN while that is unknown.

    int shuffles = 0;
    int reached = 0; ///< Shuffles that scored as high.
    double nullSum = 0;
    std::shared_ptr<const std::vector<float>> null{}; ///< Only if it was asked for.
    double threshold = notAvailable;                  ///< The 95th percentile of `null`.
    std::shared_ptr<const Draws> draws{};             ///< A participant's first shuffles, for tests on the table.

    DesignNull design{};
    std::shared_ptr<const std::vector<float>> designNull{};

    int people = 0; ///< Of a mean.
    double pParticipants = notAvailable;

    [[nodiscard]] double pStimuli() const { return shuffles > 0 ? (1.0 + reached) / (1.0 + shuffles) : notAvailable; }
    [[nodiscard]] bool isOverParticipants() const { return people >= enoughParticipants && !stimuliOnly; }
    /// The largest of those that apply; NaN until all of them are known.
    [[nodiscard]] double p() const {
        if (stimuliOnly || shuffles == 0)
            return pStimuli();
        if ((design.applies && std::isnan(design.p)) || (isOverParticipants() && std::isnan(pParticipants)))
            return notAvailable;
        return std::fmax(std::fmax(pStimuli(), design.p), isOverParticipants() ? pParticipants : 0);
    }
    /// Of the value.
    [[nodiscard]] double chance() const {
        return isBeyond || (design.blind && design.setsChance) ? notAvailable : baseline;
    }
    [[nodiscard]] double excess() const { return statistic - baseline; }
};

} // namespace voxicon
