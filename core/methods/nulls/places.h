#pragma once

#include "core/methods/nulls/schedule.h"

namespace voxicon {

/// For each run, the stimuli or the classes in the order in which it showed them.
using Sequences = std::vector<std::vector<int>>;

[[nodiscard]] Sequences sequencesOf(const Schedule& schedule, const Repetitions& repetitions);

/// What may follow the place in a run: a steady drift, one that returns, and a start that fades.
enum class Course { line, bow, start };
constexpr std::array courses{Course::line, Course::bow, Course::start};

/// By run and item, the mean of the course where it was shown, less that of the run; NaN if it was not shown.
[[nodiscard]] Matrix placesIn(const Sequences& sequences, int items, Course course = Course::line);

/// How far alike items take the same places in different runs. It is what a voxel that merely followed one of the
/// courses would score, set against its flips.
class PlaceAgreement {
public:
    PlaceAgreement() = default;
    /// `weights` has one for each two items.
    PlaceAgreement(const Sequences& sequences, const Matrix& weights);

    /// Takes in another participant.
    void add(const PlaceAgreement& other);
    /// Then habituation, or anything else that depends on the place, would pass for a true response.
    [[nodiscard]] bool isBeyondLuck() const;

private:
    Matrix moments_{3,
                    count(courses)}; ///< By course, the sum over pairs of runs; its variance; the sum of their sizes.
};

} // namespace voxicon
