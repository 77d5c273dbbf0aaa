#pragma once

#include <span>
#include <vector>

namespace voxicon {

/// Kendall's tau-a between one fixed series and many others, in n log n steps each.
class KendallSeries {
public:
    explicit KendallSeries(std::span<const double> values);

    /// `ranks` are those of the other series, as replaceByRanks gives them.
    [[nodiscard]] double tauA(std::span<const double> ranks) const;

private:
    std::vector<int> order_;
    std::vector<int> tieEnds_; ///< Where in order_ each run of equal values ends.
};

} // namespace voxicon
