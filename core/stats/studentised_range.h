#pragma once

#include <functional>

namespace voxicon {

/// The distribution of the range of `levels` means, in estimated standard errors. Boost.Math has none.
/// Making one takes as long as some thousand calls of tail().
class StudentisedRange {
public:
    StudentisedRange(int levels, double freedom);

    /// The chance of exceeding `q`.
    [[nodiscard]] double tail(double q) const;
    /// What 5% exceed.
    [[nodiscard]] double critical() const { return critical_; }
    [[nodiscard]] int levels() const { return levels_; }

private:
    int levels_;
    double freedom_;
    double leastDeviation_;
    double mostDeviation_;
    std::function<double(double)> logRangeTail_;
    double critical_ = 0;
};

} // namespace voxicon
